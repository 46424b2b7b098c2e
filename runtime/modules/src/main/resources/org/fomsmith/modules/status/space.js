// The objects in three dimensions, above a grid at height zero. The scene is centred on the camera's target and measured in
// its distance, as WebGL's floats could not hold a metre at the size of the Earth.
import * as THREE from './three/three.module.min.js';
import { TRAIL_POINTS } from './tracks.js';
import { View, colours, inWords, roundLength } from './view.js';

const FIELD_OF_VIEW = 40;
const DART_PIXELS = 9;
const GRID_SQUARES = 20;
const RADIANS_PER_PIXEL = 0.008;
const HOME = { yaw: -Math.PI / 2 - 0.35, pitch: 0.55 };

// Its nose is on x and its fin on z.
function dart() {
  const [nose, left, right, fin, keel] = [[1.3, 0, 0], [-0.8, 0.8, 0], [-0.8, -0.8, 0], [-0.8, 0, 0.7], [-0.5, 0, -0.12]];
  const geometry = new THREE.BufferGeometry();
  const faces = [nose, left, fin, nose, fin, right, nose, keel, left, nose, right, keel, left, keel, fin, right, fin, keel];
  geometry.setAttribute('position', new THREE.Float32BufferAttribute(faces.flat(), 3));
  geometry.computeVertexNormals();
  return geometry;
}

export class Space extends View {
  #angles = { ...HOME };
  #target = new THREE.Vector3();
  #distance = 1;
  #scene = new THREE.Scene();
  #camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW, 1, 0.01, 1000);
  #grid = new THREE.GridHelper(GRID_SQUARES, GRID_SQUARES, 0x888888, 0x888888).rotateX(Math.PI / 2);
  #ring = new THREE.Mesh(new THREE.RingGeometry(1.5, 1.7, 32), new THREE.MeshBasicMaterial({ depthTest: false }));
  #renderer;
  #darts;
  #lines;

  constructor(...settings) {
    super(...settings);
    const context = this.canvas.getContext('webgl2', { antialias: true, preserveDrawingBuffer: true });
    this.#renderer = context && new THREE.WebGLRenderer({ canvas: this.canvas, context, alpha: true });
    this.#camera.up.set(0, 0, 1);
    Object.assign(this.#grid.material, { transparent: true, opacity: 0.3 });
    const sun = new THREE.DirectionalLight(0xffffff, 2.2);
    sun.position.set(1, -2, 3);
    this.#scene.add(new THREE.AmbientLight(0xffffff, 1.3), sun, this.#grid, this.#ring);
  }

  fit() {
    super.fit();
    this.#angles = { ...HOME };
  }

  drag(dx, dy) {
    this.#angles.yaw -= dx * RADIANS_PER_PIXEL;
    this.#angles.pitch = Math.max(-1.5, Math.min(1.5, this.#angles.pitch + dy * RADIANS_PER_PIXEL));
  }

  #inScene(position) {
    return position.clone().sub(this.#target).divideScalar(this.#distance);
  }

  pixelOf(position) {
    const { x, y, z } = this.#inScene(position).project(this.#camera);
    return z > 1 ? { x: NaN, y: NaN } : { x: (1 + x) / 2 * this.canvas.clientWidth, y: (1 - y) / 2 * this.canvas.clientHeight };
  }

  draw() {
    if (!this.#renderer) {
      this.annotate('This browser has no WebGL.');
      return;
    }
    this.#aim();
    const square = roundLength(this.#distance / 8);
    const corner = this.#target.clone().divideScalar(square).round().multiplyScalar(square).setZ(0);
    this.#grid.position.copy(this.#inScene(corner));
    this.#grid.scale.setScalar(square / this.#distance);
    this.#placeObjects();
    this.#renderer.render(this.#scene, this.#camera);
    this.annotate(this.tracks.byName.size ? `Each square is ${inWords(square)}.` : 'No object has a position.');
  }

  #aim() {
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight];
    if (this.canvas.width !== Math.floor(width * devicePixelRatio)) {
      this.#renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    }
    const { centre, size } = this.tracks.bounds();
    this.#target.copy(this.tracks.selected?.position ?? centre);
    this.#distance = (0.9 * size.length() + 0.9 * size.z) / this.zoom;
    const { yaw, pitch } = this.#angles;
    this.#camera.position.set(Math.cos(yaw) * Math.cos(pitch), Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch));
    this.#camera.lookAt(0, 0, 0);
    this.#camera.aspect = width / height;
    this.#camera.updateProjectionMatrix();
  }

  // The buffers grow in steps, and never shrink.
  #makeRoomFor(count) {
    if (this.#darts?.instanceMatrix.count >= count) {
      return;
    }
    for (const old of [this.#darts, this.#lines].filter(Boolean)) {
      old.removeFromParent().geometry.dispose();
      old.material.dispose();
    }
    const room = Math.max(64, 2 * count);
    this.#darts = new THREE.InstancedMesh(dart(), new THREE.MeshLambertMaterial({ side: THREE.DoubleSide }), room);
    this.#darts.setColorAt(0, new THREE.Color());
    const geometry = new THREE.BufferGeometry();
    ['position', 'color'].forEach(name =>
      geometry.setAttribute(name, new THREE.BufferAttribute(new Float32Array(room * (TRAIL_POINTS + 1) * 2 * 3), 3)));
    this.#lines = new THREE.LineSegments(geometry, new THREE.LineBasicMaterial({ vertexColors: true, transparent: true, opacity: 0.45 }));
    this.#darts.frustumCulled = this.#lines.frustumCulled = false;
    this.#scene.add(this.#darts, this.#lines);
  }

  // A dart has the same size on the screen at any distance. A line drops from it to the grid, and shows its height.
  #placeObjects() {
    const tracks = [...this.tracks.byName.values()];
    this.#makeRoomFor(tracks.length);
    const colour = Object.fromEntries(Object.entries(colours()).map(([kind, text]) => [kind, new THREE.Color(text.trim())]));
    const perPixel = 2 * Math.tan(FIELD_OF_VIEW * Math.PI / 360) / this.canvas.clientHeight;
    const pixels = tracks.length > 50 ? 0.65 * DART_PIXELS : 1.2 * DART_PIXELS;
    const sizeAt = position => new THREE.Vector3().setScalar(pixels * perPixel * position.distanceTo(this.#camera.position));
    const { position: points, color: tints } = this.#lines.geometry.attributes;
    let used = 0;
    tracks.forEach((track, index) => {
      const position = this.#inScene(track.position);
      this.#darts.setMatrixAt(index, new THREE.Matrix4().compose(position, track.orientation, sizeAt(position)));
      this.#darts.setColorAt(index, colour[track.kind]);
      const path = [...track.trail, track.position, track.position.clone().setZ(0)].map(each => this.#inScene(each));
      path.slice(1).forEach((end, before) => [path[before], end].forEach(point => {
        point.toArray(points.array, 3 * used);
        (end === path.at(-1) ? colour.text : colour[track.kind]).toArray(tints.array, 3 * used++);
      }));
    });
    this.#darts.count = tracks.length;
    this.#lines.geometry.setDrawRange(0, used);
    [points, tints, this.#darts.instanceMatrix, this.#darts.instanceColor].forEach(buffer => buffer.needsUpdate = true);

    this.#ring.visible = this.tracks.selected !== undefined;
    this.#ring.quaternion.copy(this.#camera.quaternion);
    this.#ring.scale.copy(sizeAt(this.#ring.position));
    this.#ring.material.color = colour.text;
  }
}
