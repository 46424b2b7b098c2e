// The objects from above.
import { Vector3 } from './three/three.module.min.js';
import { View, colours, inWords, roundLength } from './view.js';

const MARGIN = 24;
const LONGEST_BAR = 140;
const RING = 11;

export class Plan extends View {
  #shift = new Vector3();
  #centre = new Vector3();
  #metresPerPixel = 1;

  fit() {
    super.fit();
    this.recentre();
  }

  recentre() {
    this.#shift.set(0, 0, 0);
  }

  drag(dx, dy) {
    this.#shift.add(new Vector3(-dx, dy, 0).multiplyScalar(this.#metresPerPixel));
  }

  pixelOf({ x, y }) {
    return {
      x: this.size.width / 2 + (x - this.#centre.x) / this.#metresPerPixel,
      y: this.size.height / 2 - (y - this.#centre.y) / this.#metresPerPixel,
    };
  }

  draw() {
    const { width, height } = this.size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    const { centre, size } = this.tracks.bounds();
    this.#centre.copy(this.tracks.selected?.position ?? centre).add(this.#shift);
    this.#metresPerPixel = Math.max(size.x / (width - 2 * MARGIN), size.y / (height - 2 * MARGIN)) / this.zoom;

    // Setting the size also clears it.
    Object.assign(this.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    const pen = this.canvas.getContext('2d');
    pen.scale(devicePixelRatio, devicePixelRatio);
    const colour = colours();
    for (const track of this.tracks.byName.values()) {
      pen.fillStyle = pen.strokeStyle = colour[track.kind];
      this.#drawTrail(pen, track);
      this.#drawDart(pen, track);
    }
    if (this.tracks.selected) {
      const { x, y } = this.pixelOf(this.tracks.selected.position);
      Object.assign(pen, { strokeStyle: colour.text, lineWidth: 2 });
      pen.beginPath();
      pen.arc(x, y, RING, 0, 2 * Math.PI);
      pen.stroke();
    }
    const metres = roundLength(LONGEST_BAR * this.#metresPerPixel);
    this.annotate(...this.tracks.byName.size ? [inWords(metres), metres / this.#metresPerPixel] : ['No object has a position.']);
  }

  #drawTrail(pen, track) {
    pen.globalAlpha = 0.35;
    pen.beginPath();
    [...track.trail, track.position].map(position => this.pixelOf(position)).forEach(({ x, y }) => pen.lineTo(x, y));
    pen.stroke();
    pen.globalAlpha = 1;
  }

  #drawDart(pen, track) {
    const { x, y } = this.pixelOf(track.position);
    const nose = new Vector3(1, 0, 0).applyQuaternion(track.orientation);
    const heading = Math.atan2(nose.y, nose.x);
    pen.beginPath();
    for (const [radius, angle] of [[6, 0], [4.5, 2.4], [1.5, Math.PI], [4.5, -2.4]]) {
      pen.lineTo(x + radius * Math.cos(heading + angle), y - radius * Math.sin(heading + angle));
    }
    pen.fill();
  }
}
