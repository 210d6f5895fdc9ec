// The Balance view: the finding, the figures with their differences from a pinned result, and the report's charts.

import {bench, run, wanted, watch} from './bench.js';
import {button, byId, capital, el, placed, redraw, setText, worded} from './dom.js';
import {keyOf, same, valueIn} from './draft.js';

const named = text => text.replace(/%([ab])/, (_, side) => bench.form.fighters[side === 'a' ? 0 : 1]);

function drawFigures() {
  const {games} = bench.figures;
  const largest = metric => Math.max(...games.flatMap(({figures}) => [figures[metric].value, figures[metric].pinned?.value ?? 0]));
  const row = ({metric, heading}) => el('tr', {},
    el('th', {scope: 'row', title: capital(games[0].figures[metric].help)}, named(heading)),
    ...games.map(game => cell(game, metric, largest(metric))));
  byId('figures').replaceChildren(
    el('thead', {}, el('tr', {}, el('td'), ...games.map(game => el('th', {scope: 'col'}, game.id, el('small', {}, game.name))))),
    el('tbody', {}, ...bench.start.metrics.filter(m => !m.if_any || largest(m.metric) > 0).map(row)));
}

const estimate = (kind, text, interval) => el('div', {class: `estimate ${kind}`}, el('b', {}, text), ' ', el('small', {}, interval || '\u00a0'));

function cell({id, figures}, metric, largest) {
  const {value, unit, text, interval, pinned, difference} = figures[metric], full = unit === 'share' ? 1 : largest || 1;
  const hue = `game-${bench.start.games.findIndex(game => game.name === id)}`;
  return el('td', {class: hue, 'data-metric': `${id}.${metric}`, title: pinned && `Pinned: ${pinned.text}`},
    estimate('figure', text, interval),
    el('div', {class: 'meter'}, placed('fill', 0, value / full), pinned && placed('pin', pinned.value / full)),
    difference && change(difference));
}

function change({low, high, text, interval}) {
  if (low === 0 && high === 0) return estimate('difference', 'same');
  const mark = low > 0 ? '▲' : high < 0 ? '▼' : '≈';
  return estimate(mark === '≈' ? 'difference' : 'difference clear', `${mark} ${text}`, interval);
}

// sincePinned says how the figures' draft differs from the pinned one.
function sincePinned() {
  const {good, pinned: {draft, title}} = bench;
  if (same(good, draft)) return 'Pinned. Change a value to see what difference it makes.';
  const keys = [...new Set([...draft.changes, ...good.changes].map(keyOf))].filter(key => valueIn(good, key) !== valueIn(draft, key));
  if (good.scenario !== draft.scenario || keys.length === 0) return `Compared with the pinned result, ${title}.`;
  return `Compared with the pinned result. Changed since: ${keys.slice(0, 3).join(', ')}${keys.length > 3 ? ` and ${keys.length - 3} more` : ''}.`;
}

function drawPin() {
  const {pinned} = bench;
  byId('pinned').hidden = !pinned;
  if (pinned) setText(byId('pinned').firstElementChild, sincePinned());
  byId('restore').hidden = !pinned || same(bench.good, pinned.draft);
  setText(byId('key'), `Shares are of all duels, blows are the mean per duel, and the small figures are 95% intervals.${pinned
    ? ' Differences are in percentage points or blows, paired on the same dice: ▲ and ▼ are clear of zero, and ≈ may be chance.' : ''}`);
}

function pin(pinned) {
  bench.pinned = pinned;
  run();
}

byId('pin').addEventListener('click', () => bench.good && pin({draft: wanted(), title: bench.form.title}));
byId('unpin').addEventListener('click', () => pin(null));
byId('restore').addEventListener('click', () => run(bench.pinned.draft));

const chartNames = {lethality: 'Deaths', wins: 'Winners', duration: 'Length', 'bodies-a': 'Blows on %a', 'bodies-b': 'Blows on %b', bodies: 'Bodies'};

function drawChart() {
  const {charts, chart, svg} = bench.figures;
  if (!svg) return;
  const label = name => named(chartNames[name] ?? capital(name));
  redraw(byId('charts'), charts.map(label), () => charts.map(name => button(label(name), () => {
    bench.chart = name;
    run();
  })));
  [...byId('charts').children].forEach((choice, i) => choice.setAttribute('aria-pressed', charts[i] === chart));
  // As an image, nothing in it can run.
  Object.assign(byId('chart'), {src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: `Chart: ${label(chart)}. The CSV files hold its figures.`});
}

let drawn;

watch(() => {
  const {figures} = bench;
  if (!figures) return;
  drawPin();
  if (figures === drawn) return;
  drawn = figures;
  byId('finding').ariaBusy = figures.counted < figures.duels;
  setText(byId('finding'), figures.finding);
  redraw(byId('warnings'), figures.warnings, () => figures.warnings.map(w => el('li', {}, el('b', {}, 'Warning: '), worded(w))));
  drawFigures();
  drawChart();
});
