// Searches the entries and their rows, as the page has them.
{
  const SHOWN = 200;
  const input = document.querySelector('nav input');
  const results = document.getElementById('results');
  const textOf = elements => [...elements].map(each => each.textContent).join(' ').replace(/\s+/g, ' ');
  let items;

  function item(id, name, owner, numbers, prose, isInherited) {
    const label = owner ? `${owner}.${name}` : name;
    return {
      id, label, numbers, prose, isInherited,
      name: name.toLowerCase(),
      paths: [label.toLowerCase(), id.replace(':', '.').toLowerCase()],
      words: prose.toLowerCase(),
    };
  }

  function itemsOf(section) {
    const name = section.querySelector('h1').firstChild.textContent.trim();
    const model = section.id.startsWith('module.') ? [...section.querySelectorAll('dd')].slice(0, 1) : [];
    const rows = [...section.querySelectorAll('tr[id]')].map(row => {
      const [first, value, rest] = row.cells;
      const numbers = value.querySelector('a') ? [] : value.textContent.split(', ');
      const prose = textOf([value, ...rest.querySelectorAll('p, a')]);
      return item(row.id, first.textContent, name, numbers, prose, row.closest('.inherited') !== null);
    });
    return [item(section.id, name, '', [], textOf([...model, ...section.querySelectorAll(':scope > p')]), false), ...rows];
  }

  // How well one word of the query fits: the lower, the better. An inherited row is found only through its class.
  function rank(item, word) {
    if (word.includes('.') && item.paths.some(path => path === word || path.endsWith('.' + word))) return 0;
    if (item.isInherited) return word.includes('.') && item.paths[0].startsWith(word) ? 4 : Infinity;
    if (item.name === word) return 0;
    if (/^(-?\d+|0x[\da-f]+)$/.test(word) && item.numbers.includes(String(BigInt(word)))) return 0;
    if (item.name.startsWith(word)) return 1;
    if (item.name.includes(word)) return 2;
    if (item.paths[0].includes(word)) return 3;
    return item.words.includes(word) ? 5 : Infinity;
  }

  function find(words) {
    items ??= [...document.querySelectorAll('section:not(#overview)')].flatMap(itemsOf);
    return items
        .map(item => ({item, rank: words.reduce((sum, word) => sum + rank(item, word), 0)}))
        .filter(found => found.rank < Infinity)
        .sort((one, other) => one.rank - other.rank || one.item.id.includes(':') - other.item.id.includes(':'))
        .map(found => found.item);
  }

  function linkTo(item, words) {
    const link = Object.assign(document.createElement('a'), {href: '#' + item.id, textContent: item.label});
    const inProse = words.find(word => !item.paths[0].includes(word) && item.words.includes(word));
    const start = inProse ? Math.max(0, item.words.indexOf(inProse) - 15) : 0;
    link.append(Object.assign(document.createElement('small'), {textContent: item.prose.substr(start, 80)}));
    return link;
  }

  function update() {
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = words.length ? find(words) : [];
    const count = Object.assign(document.createElement('output'), {
      textContent: `${found.length} found` + (found.length > SHOWN ? `, the first ${SHOWN} shown` : ''),
    });
    results.replaceChildren(count, ...found.slice(0, SHOWN).map(item => linkTo(item, words)));
    results.hidden = !words.length;
    document.getElementById('index').hidden = words.length > 0;
  }

  input.addEventListener('input', update);
  addEventListener('keydown', event => {
    const stops = [input, ...results.querySelectorAll('a')];
    const at = stops.indexOf(event.target);
    if (event.ctrlKey || event.metaKey) {
      return;
    } else if (event.key === '/' && at !== 0) {
      input.focus();
      input.select();
    } else if (event.key === 'Enter' && at === 0) {
      stops[1]?.click();
    } else if (at >= 0 && (event.key === 'ArrowDown' || event.key === 'ArrowUp')) {
      stops[at + (event.key === 'ArrowDown' ? 1 : -1)]?.focus();
    } else {
      return;
    }
    event.preventDefault();
  });
}
