// The parts of the page that are text.
import { byId, h, patch } from './dom.js';

const MOST_ROWS = 100;
const MOST_OPEN_PARTS = 12;
const SWITCH = 'This RTI does not tell who sends. It would with the switch conveyProducingFederate on in the FOM.';

const whole = number => Math.round(number).toLocaleString('en');
const seconds = time => Number.isFinite(time) ? time.toFixed(3) + ' s' : '\u2013';
const timeOfDay = instant => new Date(instant).toLocaleTimeString('en-GB');
// A summary has little room. The tree has all digits.
const rounded = text => text.replace(/(?<![\w.])(\d+\.\d{2})\d{3,}(?![\w.])/g, '$1\u2026');
const note = text => h('span', { class: 'note' }, text);
const headings = (...texts) => h('tr', { key: 'head' }, texts.map(text => h('th', { scope: 'col' }, text)));
const short = text => h('td', { class: 'short' }, text);
const cell = (...content) => h('td', {}, content);

/** The class of colour that an object has everywhere. */
export const kindOf = object => object.timedOut ? 'late' : object.heldBackFor.length ? 'held' : object.own ? 'own' : 'other';
const ownerOf = object => object.own ? 'this federate' : object.owners.join(', ') || 'not told';
const stateOf = object => object.timedOut ? 'timed out'
  : object.heldBackFor.length ? `held back for ${object.heldBackFor.join(', ')}` : 'live';

/** The state is the page's own verdict, which the last status may contradict. */
export function showAlerts(status, isLive) {
  patch(byId('alerts'), isLive && [
    status.clock.stall && h('p', { key: 'stall', id: 'stall' }, status.clock.stall),
    status.silentPeers.map(peer => h('p', { key: 'silent ' + peer }, `"${peer}" has gone silent: all its objects have timed out.`)),
  ]);
}

export function showFigures(status) {
  const clock = status.clock;
  const figures = {
    'Time': seconds(clock.time) + (clock.paused ? ' (paused)' : ''),
    'Policy': clock.policy,
    'Granted': seconds(clock.granted),
    'Requested': seconds(clock.requested),
    'Objects': whole(status.objectCount),
    'Timed out': whole(status.timedOutCount),
    'Decode errors': whole(status.decodeErrors),
    'Other federates': status.peers.map(peer => status.silentPeers.includes(peer) ? peer + ' (silent)' : peer).join(', ') || 'none known',
  };
  patch(byId('figures'), Object.entries(figures).map(([name, value]) => h('div', {}, h('dt', {}, name), h('dd', {}, value))));
}

export function showClasses(classes, isLive) {
  const messages = type => type.total.sent + type.total.received;
  const sorted = [...classes.filter(messages), ...classes.filter(type => !messages(type))];
  patch(byId('classes'), headings('Class', 'Declared', 'Sent/s', 'Bytes/s', 'Received/s', 'Bytes/s'),
    sorted.map(type => h('tr', { key: type.name },
      cell(type.name.slice(type.name.lastIndexOf('.') + 1)),
      cell([type.published && 'published', type.subscribed && 'subscribed'].filter(Boolean).join(', ')),
      ['sent', 'sentBytes', 'received', 'receivedBytes'].map(rate => short(isLive ? whole(type.perSecond[rate]) : '\u2013')))));
}

export function showObjects(status, selectedName) {
  const rows = status.objects.slice(0, MOST_ROWS);
  const found = status.foundCount === status.objectCount ? '' : `, ${whole(status.foundCount)} found`;
  patch(byId('shown'), `${rows.length} of ${whole(status.objectCount)} shown${found}`);
  patch(byId('objects'),
    h('tr', { key: 'head' }, ['Name', 'Class', 'Owner', 'State'].map(text => h('th', { scope: 'col' }, text)),
      h('th', { scope: 'col', class: 'wide' }, 'Attributes')),
    rows.map(object => h('tr', { key: 'object ' + object.name, class: object.name === selectedName ? 'selected' : '' },
      cell(h('button', { 'data-name': object.name, 'aria-pressed': object.name === selectedName }, object.name)),
      h('td', { class: 'cut', title: object.class }, object.class),
      cell(ownerOf(object)),
      h('td', { class: kindOf(object) }, stateOf(object)),
      h('td', { class: 'wide cut' }, Object.entries(object.attributes).map(([name, value]) => `${name}: ${rounded(value)}`).join('; ')))));
}

function tree(nodes) {
  return h('ul', {}, nodes.map(node => h('li', { key: node.name }, node.parts.length
    ? h('details', { open: node.parts.length <= MOST_OPEN_PARTS },
      h('summary', {}, node.name, ' ', note(node.note)), tree(node.parts))
    : [node.name + ': ', h('span', {}, node.value), ' ', note(node.note)])));
}

const valuesOf = node => node.parts.length ? `[${node.parts.map(valuesOf).join(', ')}]` : node.value;

export function showSelected(object, name) {
  byId('deselect').hidden = name === undefined;
  if (!object) {
    patch(byId('selected'), h('p', { key: 'none', class: 'note' },
      name === undefined ? 'Choose an object in the list or in a view.' : `"${name}" is not known here now.`));
    return;
  }
  patch(byId('selected'),
    h('p', {}, h('strong', {}, object.name), `, ${object.class}, `, h('span', { class: kindOf(object) }, stateOf(object)),
      `. Owner: ${ownerOf(object)}.`),
    !object.own && !object.owners.length && h('p', { key: 'switch', class: 'note' }, SWITCH),
    object.place && h('p', { key: 'place' }, 'Now at ' + object.place),
    { ...tree(object.tree ?? Object.entries(object.attributes ?? {}).map(([name, value]) => ({ name, value, parts: [] }))), attributes: { key: object.name } });
}

export function showProblems(problems, areSendersKnown) {
  const isAnonymous = problem => !areSendersKnown && problem.kind === 'UNDECODABLE_VALUE' && problem.sender === undefined;
  patch(byId('problems'), headings('At', 'Time', 'Count', 'Problem'),
    problems.length ? problems.map(problem => h('tr', { key: problem.first + problem.message.split('. ')[0].split(' of ')[0] + problem.sender },
      short(timeOfDay(problem.last)),
      short(seconds(problem.time)),
      short(whole(problem.count)),
      cell(problem.message, ' ', problem.count > 1 && note(`First at ${timeOfDay(problem.first)}.`), ' ', isAnonymous(problem) && note(SWITCH))))
      : h('tr', { key: 'none' }, h('td', { colspan: 4, class: 'note' }, 'None')));
}

/** A list that is being read is left alone, as a busy federation would push its entries out within a second. */
export function showInteractions(interactions) {
  if (byId('interactions').querySelector(':scope > details[open]')) {
    return;
  }
  patch(byId('interactions'), interactions.length ? interactions.map(each => h('details', { key: each.number },
    h('summary', {}, note(`${timeOfDay(each.at)}, ${seconds(each.time)}`), ' ', h('strong', {}, each.class),
      each.own ? ' sent' : each.sender === undefined ? '' : ` from ${each.sender}`, ' ',
      note(each.tree.map(node => `${node.name}: ${rounded(valuesOf(node))}`).join('; ').slice(0, 200))),
    tree(each.tree),
    h('p', { class: 'note' }, 'The list stands still while an entry is open.')))
    : h('p', { key: 'none', class: 'note' }, 'None'));
}

export function showHistory(history) {
  patch(byId('history'), headings('At', 'Time', 'Federate', 'Event'), history.map(each =>
    h('tr', { key: [each.at, each.federate, each.event].join(' ') },
      short(timeOfDay(each.at)), short(seconds(each.time)), cell(each.federate), cell(each.event))));
}
