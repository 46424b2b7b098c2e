// Shows the entry that the address names. The browser keeps no scroll position for an inner pane, so this does.
{
  const main = document.querySelector('main');
  const places = new Map();
  let visit;

  function show() {
    const target = document.getElementById(location.hash.slice(1))?.closest('section, tr') ?? document.getElementById('overview');
    const section = target.closest('section');
    document.querySelectorAll('.shown, .current').forEach(each => each.classList.remove('shown', 'current'));
    section.classList.add('shown');
    target.classList.add('current');
    markInIndex(section);

    if (!history.state) {
      history.replaceState(Math.random(), '');
    }
    visit = history.state;
    const place = places.get(visit);
    target.tabIndex = -1;
    (place && section.contains(place.focus) ? place.focus : target).focus({preventScroll: true});
    if (place) {
      main.scrollTop = place.top;
    } else {
      target.scrollIntoView();
    }
  }

  function markInIndex(section) {
    document.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const link = document.querySelector(`#index a[href="#${section.id}"]`);
    if (link) {
      link.setAttribute('aria-current', 'page');
      link.parentElement.open = true;
      link.scrollIntoView({block: 'nearest'});
    }
  }

  document.body.classList.add('scripted');
  history.scrollRestoration = 'manual';
  addEventListener('popstate', () => places.set(visit, {top: main.scrollTop, focus: document.activeElement}));
  addEventListener('hashchange', show);
  show();
}
