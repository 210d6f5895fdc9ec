// The Sample duel view: one of the run's duels, roll by roll.

import {Lane} from './api.js';
import {bench, watch} from './bench.js';
import {button, byId, capital, count, el, redraw, setText, worded} from './dom.js';
import {same} from './draft.js';

const lane = new Lane('replay');
const game = byId('duel-game'), number = byId('duel-number');
let asked;

function tell({verdict, passages = [], omitted = 0, command = ''}) {
  setText(byId('verdict'), verdict);
  setText(byId('replay-command'), command);
  byId('passages').replaceChildren(...passages.map(({side, heading, lines}) =>
    el('li', {class: `side-${side}`}, el('h3', {}, heading), ...(lines ?? []).map(line => el('p', {}, line)))));
  if (omitted > 0) byId('passages').append(el('li', {}, `The command below tells the other ${count(omitted)} turns too.`));
}

function go(to) {
  number.value = to;
  draw();
}

function draw() {
  if (bench.view !== 'duel' || !bench.figures) return;
  const {games, counted, duels} = bench.figures, chosen = game.value;
  redraw(game, games.map(g => g.id), () => games.map(g => el('option', {value: g.id, selected: g.id === chosen}, `${g.id}: ${g.name}`)));
  const notable = games.find(g => g.id === game.value).notable ?? [];
  if (counted === duels) redraw(byId('notable'), notable, () => notable.map(n => button(capital(n.why), () => go(n.number))));

  const request = {...bench.good, ruleset: game.value, number: number.valueAsNumber};
  if (same(request, asked)) return;
  asked = request;
  if (Number.isSafeInteger(request.number) && request.number >= 0) return lane.ask(request, tell, ({faults}) => tell({verdict: worded(faults[0])}));
  lane.stop();
  tell({verdict: 'Give the duel’s number: 0, 1, 2 and so on.'});
}

game.addEventListener('change', draw);
number.addEventListener('input', draw);
byId('next-duel').addEventListener('click', () => go((number.valueAsNumber || 0) + 1));
watch(draw);
