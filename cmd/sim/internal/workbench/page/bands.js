// One size of the Sz table, as a bar of bands whose edges move.

import {bench, edit, unconfirmed} from './bench.js';
import {clamp, el, setText} from './dom.js';
import {same} from './draft.js';

export const rowKey = size => `${bench.form.table.key}.${size}`;
export const rowValue = ends => `[${ends.join(',')}]`;

export class Bands {
  #bands; #ends; #dragging = false;

  // step(rows, edge) moves the focus to another size.
  constructor(size, areas, step) {
    Object.assign(this, {size, areas});
    this.#bands = areas.map((_, area) => el('span', {class: `band area-${area}`}));
    this.edges = areas.slice(0, -1).map((area, edge) => el('span', {
      class: 'edge', id: `edge-${size}-${edge}`, role: 'slider', tabindex: -1, 'aria-label': `Sz ${size}: highest roll of the ${area}`,
      onpointerdown: event => this.#drag(event, edge),
      onkeydown: event => this.#press(event, edge, step),
    }));
    this.node = el('div', {class: 'bands'}, ...this.#bands, ...this.edges);
  }

  get ends() { return this.#ends; }

  show(ends) {
    if (!this.#dragging && !(this.#ends && unconfirmed(rowKey(this.size)) === rowValue(this.#ends))) this.#draw(ends);
  }

  // describe says what an area covers.
  describe(area) {
    const from = (this.#ends[area - 1] ?? 0) + 1, to = this.#ends[area];
    return `${this.areas[area]} ${to < from ? 'none' : to === from ? to : `${from}–${to}`}`;
  }

  #draw(ends) {
    if (same(ends, this.#ends)) return;
    this.#ends = ends;
    const percent = rolls => `${100 * rolls / ends.at(-1)}%`;
    this.#bands.forEach((band, area) => {
      band.style.width = percent(ends[area] - (ends[area - 1] ?? 0));
      setText(band, String(ends[area]));
    });
    this.edges.forEach((node, edge) => {
      node.style.left = percent(ends[edge]);
      Object.assign(node, {ariaValueNow: ends[edge], ariaValueMin: ends[edge - 1] ?? 0, ariaValueMax: ends[edge + 1],
        ariaValueText: `${this.describe(edge)}, ${this.describe(edge + 1)}`});
    });
  }

  // move leaves each band a roll, so that no edge can hide under another.
  #move(edge, roll) {
    const now = this.#ends[edge];
    const end = clamp(roll, Math.min(now, (this.#ends[edge - 1] ?? 0) + 1), Math.max(now, this.#ends[edge + 1] - 1));
    if (end === now) return;
    this.#draw(this.#ends.with(edge, end));
    edit(rowKey(this.size), rowValue(this.#ends));
  }

  #drag(down, edge) {
    const node = this.edges[edge], from = this.#ends[edge], held = new AbortController();
    const rollsPerPixel = this.#ends.at(-1) / this.node.getBoundingClientRect().width;
    this.#dragging = true;
    node.setPointerCapture(down.pointerId);
    node.addEventListener('pointermove', ({clientX}) => this.#move(edge, from + Math.round((clientX - down.clientX) * rollsPerPixel)), {signal: held.signal});
    node.addEventListener('lostpointercapture', () => {
      this.#dragging = false;
      held.abort();
    }, {once: true});
  }

  #press(event, edge, step) {
    const rolls = {ArrowLeft: -1, ArrowRight: 1, PageDown: -10, PageUp: 10, Home: -Infinity, End: Infinity}[event.key];
    const rows = {ArrowUp: -1, ArrowDown: 1}[event.key];
    if (rolls) this.#move(edge, this.#ends[edge] + rolls);
    if (rows) step(rows, edge);
    if (rolls || rows) event.preventDefault();
  }
}
