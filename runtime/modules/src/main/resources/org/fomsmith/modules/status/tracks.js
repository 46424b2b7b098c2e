// The moving objects in the views' own axes, with their trails. Each glides from where it is shown to its latest position, so
// the views are one refresh behind, and never guess.
import { Euler, Matrix4, Quaternion, Vector3 } from './three/three.module.min.js';
import { kindOf } from './panels.js';

export const TRAIL_POINTS = 40;
const EARTH_RADIUS = 6.371e6;
const POLAR_RATIO_SQUARED = 0.99330562;
const FARTHEST_ORBIT = 1e9;
const FARTHEST = 1e14;
const FORWARD = new Vector3(1, 0, 0);
const UPSIDE_DOWN = new Quaternion().setFromAxisAngle(FORWARD, Math.PI);
const LONGEST_GLIDE_MS = 5000;
const KEPT_MS = 20000;

const vectorOf = ({ x, y, z }) => new Vector3(x, y, z);
const isFinite = vector => ['x', 'y', 'z'].every(axis => Number.isFinite(vector?.[axis]));

// Positions near the Earth's surface are geocentric, and get east, north and up at sea level. Others keep their axes.
function frameAt(position) {
  if (Math.abs(position.length() / EARTH_RADIUS - 1) > 0.05) {
    return { isGeocentric: false, origin: new Vector3(), turn: new Quaternion() };
  }
  const up = new Vector3(position.x, position.y, position.z / POLAR_RATIO_SQUARED).normalize();
  const east = new Vector3(-up.y, up.x || 1e-12, 0).normalize();
  const axes = new Matrix4().makeBasis(east, up.clone().cross(east), up);
  const origin = position.clone().multiplyScalar(6378137 / Math.hypot(position.x, position.y, position.z / Math.sqrt(POLAR_RATIO_SQUARED)));
  return { isGeocentric: true, origin, turn: new Quaternion().setFromRotationMatrix(axes).invert() };
}

export class Tracks {
  byName = new Map();
  selectedName;
  frame;
  offTheMap = 0;
  /** Also those that a search hides for a while, so that they keep their trails. */
  #recent = new Map();
  #copiedAt = -Infinity;
  #glide = { start: 0, length: 0 };

  get selected() {
    return this.byName.get(this.selectedName);
  }

  /** Takes the objects of a status that was copied at some milliseconds of the page's clock. */
  update(objects, copiedAt) {
    const placed = objects.filter(object => isFinite(object.position));
    // One object at the Earth's centre, as a careless peer registers them, must not decide.
    const frames = placed.slice(0, 100).map(object => frameAt(vectorOf(object.position)));
    const frame = frames.find(each => each.isGeocentric) ?? frames[0];
    if (frame && (frame.isGeocentric !== this.frame?.isGeocentric || !this.#recent.size)) {
      this.frame = frame;
      this.#recent.clear();
    }
    // A garbled position would shrink all others to a point.
    const [nearest, farthest] = this.frame?.isGeocentric ? [0.9 * EARTH_RADIUS, FARTHEST_ORBIT] : [0, FARTHEST];
    const moving = placed.filter(({ position }) => vectorOf(position).length() >= nearest && vectorOf(position).length() <= farthest);
    this.offTheMap = placed.length - moving.length;
    const isNew = copiedAt - this.#copiedAt > 100;
    if (isNew) {
      this.#glide = { start: performance.now(), length: Math.min(copiedAt - this.#copiedAt, LONGEST_GLIDE_MS) };
      this.#copiedAt = copiedAt;
    }
    this.byName = new Map(moving.map(object => [object.name, this.#follow(object, this.#recent.get(object.name), isNew)]));
    this.byName.forEach((track, name) => this.#recent.set(name, Object.assign(track, { seenAt: copiedAt })));
    this.#recent.forEach((track, name) => copiedAt - track.seenAt > KEPT_MS && this.#recent.delete(name));
  }

  #follow(object, known, isNew) {
    const position = vectorOf(object.position).sub(this.frame.origin).applyQuaternion(this.frame.turn);
    const orientation = this.#orientationOf(object) ?? known?.to.orientation ?? new Quaternion();
    const track = known ?? { name: object.name, trail: [], position: position.clone(), orientation: orientation.clone() };
    track.kind = kindOf(object);
    if (isNew || !known) {
      track.from = { position: track.position.clone(), orientation: track.orientation.clone() };
      if (!track.trail.at(-1)?.equals(track.position)) {
        track.trail = [...track.trail.slice(1 - TRAIL_POINTS), track.from.position];
      }
    }
    track.to = { position, orientation };
    return track;
  }

  // A shape has its nose on x and its fin on z. The body axes of DIS have z down. Without an orientation, it points where it goes.
  #orientationOf({ orientation, velocity }) {
    if (orientation && Object.values(orientation).filter(Number.isFinite).length === 3) {
      const body = new Quaternion().setFromEuler(new Euler(orientation.phi, orientation.theta, orientation.psi, 'ZYX'));
      return this.frame.isGeocentric ? body.premultiply(this.frame.turn).multiply(UPSIDE_DOWN) : body;
    }
    const heading = isFinite(velocity) ? vectorOf(velocity).applyQuaternion(this.frame.turn) : new Vector3();
    return heading.lengthSq() === 0 ? undefined : new Quaternion().setFromEuler(
      new Euler(0, -Math.atan2(heading.z, Math.hypot(heading.x, heading.y)), Math.atan2(heading.y, heading.x), 'ZYX'));
  }

  /** Moves all to where they are shown now. The result is whether any has further to go. */
  glide(now) {
    const share = Math.max(0, Math.min(1, (now - this.#glide.start) / this.#glide.length));
    let isMoving = false;
    for (const { from, to, position, orientation } of this.byName.values()) {
      position.lerpVectors(from.position, to.position, share);
      orientation.slerpQuaternions(from.orientation, to.orientation, share);
      isMoving ||= !from.position.equals(to.position) || !from.orientation.equals(to.orientation);
    }
    return isMoving && share < 1;
  }

  /** The middle of all objects and their extent, in metres. */
  bounds() {
    const low = new Vector3().setScalar(Infinity);
    const high = new Vector3().setScalar(-Infinity);
    for (const { position } of this.byName.values()) {
      low.min(position);
      high.max(position);
    }
    return this.byName.size
      ? { centre: low.clone().lerp(high, 0.5), size: high.sub(low).max(new Vector3(20, 20, 0)) }
      : { centre: new Vector3(), size: new Vector3(100, 100, 0) };
  }
}
