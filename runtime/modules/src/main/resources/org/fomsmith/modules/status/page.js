// Asks the federate for its status, says how it is, and hands the rest to the panels and the views.
import { byId, patch } from './dom.js';
import * as panels from './panels.js';
import { Plan } from './plan.js';
import { Space } from './space.js';
import { Tracks } from './tracks.js';

const REFRESH_MS = 500;
const PATIENCE_MS = 3000;
const SHORTEST_NOTED_AGE = 2;
const CLOSED = 204;

const tracks = new Tracks();
const plan = new Plan('plan', tracks, drawSoon, select);
const views = [plan, new Space('space', tracks, drawSoon, select)];
let latest;
let copiedAt;
let hasSaidGoodbye = false;
let isDrawDue = false;
let wake = () => {};

function drawSoon() {
  if (!isDrawDue) {
    isDrawDue = true;
    requestAnimationFrame(() => {
      isDrawDue = false;
      const isMoving = tracks.glide(performance.now());
      views.forEach(view => view.draw());
      if (isMoving) {
        drawSoon();
      }
    });
  }
}

function select(name) {
  tracks.selectedName = name;
  plan.recentre();
  if (latest) {
    // The federate may never answer again.
    panels.showObjects(latest, name);
    panels.showSelected(latest.objects.find(each => each.name === name), name);
  }
  drawSoon();
  wake();
}

function showState(state) {
  const isLive = state === 'live';
  const age = (performance.now() - copiedAt) / 1000;
  patch(byId('state'), state);
  byId('state').className = isLive || state === 'closed' ? state : '';
  patch(byId('age'), latest && (!isLive || age >= SHORTEST_NOTED_AGE) && `This is how it was ${Math.round(age)} s ago.`);
  document.querySelector('main').classList.toggle('stale', !isLive);
  document.title = (isLive ? '' : `[${state}] `) + (latest ? `${latest.federate} in ${latest.federation}` : 'Fomsmith status');
  if (latest) {
    panels.showAlerts(latest, isLive);
    panels.showClasses(latest.classes, isLive);
  }
}

function show(status, selectedName) {
  latest = status;
  copiedAt = performance.now() - 1000 * status.age;
  patch(byId('title'), `${status.federate} in ${status.federation}`);
  panels.showFigures(status);
  panels.showObjects(status, tracks.selectedName);
  panels.showSelected(status.selected, selectedName);
  panels.showProblems(status.problemLog, status.objects.some(each => each.owners.length));
  panels.showInteractions(status.interactions);
  panels.showHistory(status.history);
  tracks.update([...status.objects.filter(each => each.name !== selectedName), status.selected].filter(Boolean), copiedAt);
  const cut = status.foundCount > status.objects.length ? ` The views show the first ${status.objects.length.toLocaleString('en')}.` : '';
  patch(byId('frame'), tracks.frame && (tracks.frame.isGeocentric ? 'North is up in the plan.' : 'The plan has x to the right and y up.'), cut,
    tracks.offTheMap > 0 && ` Positions that make no sense are left out: ${tracks.offTheMap}.`);
  drawSoon();
}

// A suspended process accepts a connection and never answers. The request stays open, as a slow answer is still of use.
async function refresh() {
  const selectedName = tracks.selectedName;
  const query = new URLSearchParams({ brief: '', search: byId('filter').value, ...selectedName !== undefined && { select: selectedName } });
  const silence = setInterval(() => showState('no answer'), PATIENCE_MS);
  const status = await fetch('status.json?' + query).then(response => response.json()).catch(() => undefined);
  clearInterval(silence);
  if (!status) {
    showState(hasSaidGoodbye ? 'closed' : 'no answer');
    return;
  }
  hasSaidGoodbye = status.state === 'closed';
  if (status.federate !== undefined) {
    show(status, selectedName);
  }
  showState(status.connected === false && status.state === 'live' ? 'connection lost' : status.state);
}

const rest = () => new Promise(done => setTimeout(done, REFRESH_MS));

async function keepRefreshing() {
  for (;;) {
    const woken = new Promise(done => wake = done);
    await refresh().catch(reportError);
    await Promise.race([woken, rest()]);
  }
}

// The server answers this as it closes. A process that dies does not.
async function awaitGoodbye() {
  for (;;) {
    const response = await fetch('closed').catch(() => undefined);
    if (response?.status === CLOSED) {
      hasSaidGoodbye = true;
      showState('closed');
    }
    await rest();
  }
}

byId('filter').addEventListener('input', () => wake());
byId('deselect').addEventListener('click', () => {
  select(undefined);
  byId('filter').focus();
});
byId('objects').addEventListener('click', event => {
  const name = event.target.dataset.name;
  if (name !== undefined) {
    select(name === tracks.selectedName ? undefined : name);
  }
});
document.addEventListener('keydown', event => {
  if (event.key === 'Escape' && event.target !== byId('filter')) {
    select(undefined);
  }
});
keepRefreshing();
awaitGoodbye();
