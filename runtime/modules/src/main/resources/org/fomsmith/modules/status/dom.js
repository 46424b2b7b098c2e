// Brings the page in line with a description, and touches only what differs. So focus, open branches and selected text survive.
// Whatever peers send goes into the page only as text nodes, never as markup.

export const byId = id => document.getElementById(id);

/** Describes an element. Its `key` says which existing one it is, and `open` counts only when it is made. */
export const h = (tag, attributes, ...children) => ({ tag, attributes, children });

const keys = new WeakMap();

export function patch(parent, ...described) {
  const wanted = described.flat(Infinity).filter(each => each !== undefined && each !== false && each !== '');
  const unused = new Map([...parent.childNodes].map(node => [keys.get(node), node]));
  const nodes = wanted.map((each, index) => {
    const key = each.tag ? `${each.tag} ${each.attributes.key ?? index}` : `text ${index}`;
    const node = unused.get(key) ?? create(each, key);
    unused.delete(key);
    update(node, each);
    return node;
  });
  const kept = new Set(nodes);
  [...parent.childNodes].filter(node => !kept.has(node) && !isSelected(node)).forEach(node => node.remove());
  arrange(parent, nodes, kept);
}

// Moving a node would take its focus and its selection, so those that have either stay where they are.
function arrange(parent, nodes, kept) {
  let next = parent.firstChild;
  const placed = new Set();
  for (const node of nodes) {
    while (next && (!kept.has(next) || placed.has(next))) {
      next = next.nextSibling;
    }
    if (node !== next && !(node.parentNode && (isSelected(node) || node.contains(document.activeElement)))) {
      parent.insertBefore(node, next);
    }
    placed.add(node);
  }
}

function create(described, key) {
  const node = described.tag ? document.createElement(described.tag) : document.createTextNode('');
  if (described.attributes?.open) {
    node.open = true;
  }
  keys.set(node, key);
  return node;
}

function update(node, described) {
  if (!described.tag) {
    if (node.data !== String(described) && !isSelected(node)) {
      node.data = described;
    }
    return;
  }
  const { key, open, ...attributes } = described.attributes;
  for (const [name, value] of Object.entries(attributes)) {
    if (node.getAttribute(name) !== String(value)) {
      node.setAttribute(name, value);
    }
  }
  patch(node, described.children);
}

function isSelected(node) {
  const selection = getSelection();
  return !selection.isCollapsed && selection.containsNode(node, true);
}
