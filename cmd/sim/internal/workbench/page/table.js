// The Sz table view: every size's bands, and beside each the lethality that it gives.

import {Lane} from './api.js';
import {Bands} from './bands.js';
import {bench, watch} from './bench.js';
import {arrange, byId, capital, count, el, placed, redraw, say, setText, worded} from './dom.js';
import {same, without} from './draft.js';

const rows = new Map(); // by size
const lane = new Lane('sizes');
let current = 10;       // the size that Tab reaches
let asked = null;       // the draft that the lethalities are of, or are coming for
let targets = new Map();

function makeRow(size, areas) {
  const step = (by, edge) => {
    const sizes = bench.form.table.rows.map(row => row.size);
    rows.get(sizes[sizes.indexOf(size) + by])?.bands.edges[edge].focus();
  };
  const row = {bands: new Bands(size, areas, step), plot: el('div', {class: 'plot'}), figure: el('output', {'aria-live': 'off'})};
  const onfocusin = () => {
    current = size;
    drawCurrent();
  };
  row.node = el('div', {class: 'sz-row', id: `sz-${size}`, role: 'group', 'aria-label': `Sz ${size}`, onfocusin},
    el('span', {class: 'sz'}, size), row.bands.node, row.plot, row.figure);
  return row;
}

function drawBands() {
  const {areas, rows: table, remarks} = bench.form.table;
  for (const {size, ends, printed} of table) {
    if (!rows.has(size)) rows.set(size, makeRow(size, areas));
    const {bands, node} = rows.get(size);
    bands.show(ends);
    node.classList.toggle('changed', !same(bands.ends, printed));
  }
  for (const size of rows.keys()) if (!table.some(row => row.size === size)) rows.delete(size);
  arrange(byId('sz-rows'), table.map(({size}) => rows.get(size).node));
  redraw(byId('areas'), areas, () => areas.map((name, area) => el('span', {}, el('i', {class: `area-${area}`}), capital(name))));
  redraw(byId('remarks'), remarks, () => remarks.map(remark => el('li', {}, remark)));
  byId('pattern').hidden = remarks.length === 0;
  drawCurrent();
}

function drawCurrent() {
  if (!rows.has(current)) [current] = rows.keys();
  for (const [size, {bands}] of rows) for (const edge of bands.edges) edge.tabIndex = size === current ? 0 : -1;
  const {bands} = rows.get(current);
  setText(byId('sz-detail'), `Sz ${current}: ${bands.areas.map((_, area) => bands.describe(area).replace(' ', '\u00a0').replace('–', '–\u2060')).join(', ')}`);
}

// axis returns round percentages that span every mark.
function axis() {
  const values = [...rows.values()].flatMap(({point}) => (point ? [point.lethality.value, point.printed?.value ?? point.lethality.value] : []));
  const percents = [...values, ...targets.values()].map(value => 100 * value);
  const least = Math.min(...percents), most = Math.max(...percents), step = most - least > 40 ? 25 : most - least > 15 ? 10 : 5;
  const from = Math.max(0, Math.floor((least - 1) / step) * step), to = Math.min(100, Math.ceil((most + 1) / step) * step);
  return {from, to, ticks: Array.from({length: (to - from) / step + 1}, (_, i) => from + i * step)};
}

function drawLethality() {
  const {from, to, ticks} = axis(), at = share => Math.min(Math.max((100 * share - from) / (to - from), 0), 1);
  for (const [size, {point, plot, figure}] of rows) {
    if (!point) continue;
    const {lethality: {value, low, high, text, interval}, printed} = point;
    plot.replaceChildren(...[
      ...ticks.map(tick => placed('grid', at(tick / 100))), targets.has(size) && placed('target', at(targets.get(size))),
      printed && placed('printed', at(printed.value)), placed('interval', at(low), at(high)), placed('dot', at(value)),
    ].filter(Boolean));
    plot.title = figure.title = `${text} (${interval})${printed ? `; ${printed.text} with the printed row` : ''}`;
    setText(figure, text);
  }
  byId('sz-axis').replaceChildren(...ticks.map(tick => Object.assign(placed('tick', at(tick / 100)), {textContent: `${tick}%`})));
}

// follow asks for the lethalities of the last good draft. A row that has not changed keeps its sharp figure until
// the new one is as sharp, so that only the row that was moved is seen to move.
function follow() {
  const draft = asked = bench.good, {table} = bench.form;
  const causeOf = size => JSON.stringify([without(draft, table.key), table.rows.find(row => row.size === size).ends]);
  byId('sizes').ariaBusy = true;
  lane.ask(draft, ({counted, duels, sizes}) => {
    for (const point of sizes.filter(({size}) => rows.has(size))) {
      const row = rows.get(point.size), cause = causeOf(point.size);
      if (cause !== row.cause || counted >= row.counted || counted === duels) Object.assign(row, {point, cause, counted});
    }
    byId('sizes').ariaBusy = counted < duels || lane.waiting;
    say(byId('sizes-fault'), '');
    setText(byId('sizes-key'), `● is the share of ${count(counted)} duels that end in a death, on its 95% interval. ` +
      'A changed row has a *, and ○ for the printed row; a dashed line is a tuning’s target.');
    drawLethality();
  }, ({faults}) => {
    for (const row of rows.values()) [row.point, row.cause, row.plot.textContent, row.figure.textContent] = [null, null, '', ''];
    byId('sizes').ariaBusy = false;
    say(byId('sizes-fault'), faults.map(worded).join('\n'));
  });
}

// markTargets draws a tuning's target at each of its sizes.
export function markTargets(tuned) {
  targets = new Map(tuned.map(row => [row.size, row.target]));
  if ([...rows.values()].some(row => row.point)) drawLethality();
}

watch(() => {
  if (bench.view !== 'sizes' || !bench.good) {
    asked = null;
    return lane.stop();
  }
  drawBands();
  if (!same(asked, bench.good)) follow();
});
