// What the plan and the 3D view share: pointer and keys, colours, the scale, and the mark on the selected object.
import { byId, patch } from './dom.js';

const KEY_PIXELS = 30;
const CLICK_PIXELS = 14;
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export function colours() {
  const style = getComputedStyle(document.body);
  return { text: style.color, ...Object.fromEntries(['own', 'other', 'held', 'late'].map(kind => [kind, style.getPropertyValue('--' + kind)])) };
}

/** The largest of 1, 2, 5, 10 and so on that is within some metres. */
export function roundLength(metres) {
  const power = 10 ** Math.floor(Math.log10(metres));
  return power * ([5, 2].find(digit => digit * power <= metres) ?? 1);
}

export const inWords = metres => metres >= 1000 ? `${(metres / 1000).toLocaleString('en')} km` : `${+metres.toPrecision(2)} m`;

/** A subclass has `draw()`, `drag(dx, dy)`, and `pixelOf(position)`, which gives x and y in the canvas. */
export class View {
  zoom = 1;

  /** The callbacks hear that the view must be drawn again, and of the name of an object that has been clicked. */
  constructor(id, tracks, onChange, onSelect) {
    this.id = id;
    this.canvas = byId(id);
    this.tracks = tracks;
    const changing = change => event => {
      change(event);
      onChange();
    };
    this.canvas.addEventListener('keydown', changing(event => this.#press(event)));
    this.canvas.addEventListener('wheel', changing(event => this.#scroll(event)), { passive: false });
    this.canvas.closest('section').querySelectorAll('button').forEach(button => button.addEventListener('click',
      changing(() => button.dataset.zoom ? this.#zoomBy(button.dataset.zoom) : this.fit())));
    this.#followPointer(onChange, onSelect);
    new ResizeObserver(onChange).observe(this.canvas);
  }

  fit() {
    this.zoom = 1;
  }

  #zoomBy(factor) {
    this.zoom = Math.max(0.01, Math.min(1e6, this.zoom * factor));
  }

  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    if (event.key in ARROWS) {
      this.drag(...ARROWS[event.key].map(sign => sign * KEY_PIXELS));
    } else if ('+=-'.includes(event.key)) {
      this.#zoomBy(event.key === '-' ? 1 / 1.5 : 1.5);
    } else if (event.key === '0') {
      this.fit();
    } else {
      return;
    }
    event.preventDefault();
  }

  // The wheel scrolls the page until the view has the focus.
  #scroll(event) {
    if (document.activeElement === this.canvas) {
      event.preventDefault();
      this.#zoomBy(event.deltaY < 0 ? 1.2 : 1 / 1.2);
    }
  }

  #followPointer(onChange, onSelect) {
    let last;
    let travelled = 0;
    this.canvas.addEventListener('pointerdown', event => {
      this.canvas.setPointerCapture(event.pointerId);
      [last, travelled] = [event, 0];
    });
    this.canvas.addEventListener('pointermove', event => {
      if (this.canvas.hasPointerCapture(event.pointerId)) {
        const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
        [last, travelled] = [event, travelled + Math.hypot(dx, dy)];
        this.drag(dx, dy);
        onChange();
      }
    });
    this.canvas.addEventListener('click', event => {
      const track = travelled < 4 && this.#nearest(event.offsetX, event.offsetY);
      if (track) {
        onSelect(track.name);
      }
    });
  }

  #nearest(x, y) {
    let [nearest, least] = [undefined, CLICK_PIXELS];
    for (const track of this.tracks.byName.values()) {
      const pixel = this.pixelOf(track.position);
      const distance = Math.hypot(pixel.x - x, pixel.y - y);
      [nearest, least] = distance < least ? [track, distance] : [nearest, least];
    }
    return nearest;
  }

  /** Writes the scale, as a bar if it has a length in pixels, and names the selected object. */
  annotate(text, pixels) {
    const scale = byId(this.id + '-scale');
    patch(scale, text);
    scale.classList.toggle('bar', pixels !== undefined);
    scale.style.width = pixels === undefined ? '' : pixels + 'px';
    const selected = this.tracks.selected;
    const label = byId(this.id + '-label');
    const pixel = selected && this.pixelOf(selected.position);
    label.hidden = !(pixel?.x > 0 && pixel.y > 0 && pixel.x < 0.6 * this.canvas.clientWidth && pixel.y < this.canvas.clientHeight);
    if (!label.hidden) {
      patch(label, selected.name);
      Object.assign(label.style, { left: pixel.x + 'px', top: pixel.y + 'px' });
    }
  }
}
