'use strict';
// Whatever peers send is put into the page only as text nodes, never as markup.

const REFRESH_MS = 1000;
const MOST_ROWS = 200;
const PLAN = { width: 600, height: 400, margin: 20, arrow: 10 };
const EARTH_RADIUS = 6.371e6;
const byId = id => document.getElementById(id);
let latest = { objects: [] };

function element(name, ...children) {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

function shape(name, attributes, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name);
  Object.entries(attributes).forEach(([key, value]) => made.setAttribute(key, value));
  made.append(...children);
  return made;
}

function fillTable(id, headings, rows) {
  const row = (cell, texts) => element('tr', ...texts.map(text => element(cell, String(text))));
  byId(id).replaceChildren(row('th', headings), ...rows.map(texts => row('td', texts)));
}

const whole = number => Math.round(number).toLocaleString('en');
const seconds = time => time === undefined ? '\u2013' : time.toFixed(3) + ' s';

function showFigures(status) {
  const clock = status.clock;
  const figures = {
    'Time': seconds(clock.time) + (clock.paused ? ' (paused)' : ''),
    'Policy': clock.policy,
    'Granted': seconds(clock.granted),
    'Requested': seconds(clock.requested),
    'Objects': whole(status.objectCount),
    'Timed out': whole(status.timedOutCount),
    'Decode errors': whole(status.decodeErrors),
    'Other federates': status.peers.join(', ') || 'none',
  };
  byId('figures').replaceChildren(
    ...Object.entries(figures).map(([name, value]) => element('div', element('dt', name), element('dd', value))));
  byId('stall').hidden = !clock.stall;
  byId('stall').textContent = clock.stall ?? '';
}

function showClasses(classes) {
  fillTable('classes', ['Class', 'Declared', 'Sent/s', 'Bytes/s', 'Received/s', 'Bytes/s'], classes.map(each => [
    each.name.slice(each.name.lastIndexOf('.') + 1),
    [each.published && 'published', each.subscribed && 'subscribed'].filter(Boolean).join(', '),
    ...['sent', 'sentBytes', 'received', 'receivedBytes'].map(rate => whole(each.perSecond[rate])),
  ]));
}

function showObjects() {
  const wanted = byId('filter').value.toLowerCase();
  const fitting = latest.objects.filter(each => (each.name + ' ' + each.class).toLowerCase().includes(wanted));
  const rows = fitting.slice(0, MOST_ROWS);
  byId('shown').textContent = `${rows.length} of ${whole(latest.objectCount ?? 0)} shown`;
  fillTable('objects', ['Name', 'Class', 'State', 'Attributes'], rows.map(each => [
    each.name,
    each.class,
    each.timedOut ? 'timed out' : each.own ? 'own' : 'live',
    Object.entries(each.attributes).map(([name, value]) => `${name}: ${value}`).join('; '),
  ]));
}

// Positions near the Earth's surface are geocentric, and are seen from above with north up. Others show x and y.
function viewOf(centre) {
  const distance = Math.hypot(centre.x, centre.y, centre.z);
  if (Math.abs(distance / EARTH_RADIUS - 1) > 0.05) {
    return vector => [vector.x, vector.y];
  }
  const longitude = Math.atan2(centre.y, centre.x);
  const latitude = Math.asin(centre.z / distance);
  return ({ x, y, z }) => [
    y * Math.cos(longitude) - x * Math.sin(longitude),
    z * Math.cos(latitude) - (x * Math.cos(longitude) + y * Math.sin(longitude)) * Math.sin(latitude),
  ];
}

function showPlan(objects) {
  const moving = objects.filter(each => ['x', 'y', 'z'].every(axis => Number.isFinite(each.position?.[axis])));
  if (moving.length === 0) {
    byId('plan').replaceChildren();
    byId('scale').textContent = 'No object has a position.';
    return;
  }
  const view = viewOf(moving[0].position);
  const places = moving.map(each => view(each.position));
  const [low, high] = [Math.min, Math.max].map(pick => [0, 1].map(axis => pick(...places.map(at => at[axis]))));
  const metres = Math.max(
    (high[0] - low[0]) / (PLAN.width - 2 * PLAN.margin), (high[1] - low[1]) / (PLAN.height - 2 * PLAN.margin), 0.01);
  byId('plan').replaceChildren(...moving.map((each, i) => {
    const x = PLAN.width / 2 + (places[i][0] - (low[0] + high[0]) / 2) / metres;
    const y = PLAN.height / 2 - (places[i][1] - (low[1] + high[1]) / 2) / metres;
    const [east, north] = view(each.velocity);
    const length = PLAN.arrow / (Math.hypot(east, north) || 1);
    return shape('g', { class: each.timedOut ? 'late' : each.own ? 'own' : 'other' },
      shape('title', {}, each.name),
      shape('circle', { cx: x, cy: y, r: 2 }),
      shape('line', { x1: x, y1: y, x2: x + east * length || x, y2: y - north * length || y }));
  }));
  byId('scale').textContent = `${whole(metres * PLAN.width)} m across`;
}

function showState(state) {
  byId('state').textContent = state;
  byId('state').className = state === 'live' ? 'live' : '';
}

function show(status) {
  showState(status.connected === false && status.state === 'live' ? 'connection lost' : status.state);
  if (status.federate === undefined) {
    return;
  }
  latest = status;
  document.title = byId('title').textContent = `${status.federate} in ${status.federation}`;
  showFigures(status);
  showClasses(status.classes);
  showPlan(status.objects);
  showObjects();
  fillTable('history', ['At', 'Time', 'Federate', 'Event'],
    status.history.map(each => [new Date(each.at).toLocaleTimeString(), seconds(each.time), each.federate, each.event]));
  byId('problems').replaceChildren(...(status.problems.length ? status.problems : ['None']).map(text => element('li', text)));
}

async function refresh() {
  try {
    show(await (await fetch('status.json')).json());
  } catch (failure) {
    showState('no answer');
    console.error(failure);
  }
  setTimeout(refresh, REFRESH_MS);
}

byId('filter').addEventListener('input', showObjects);
refresh();
