// The control for one setting, by its kind. Each is {node, input, show(value)}.

import {bench, edit, reset, run} from './bench.js';
import {el} from './dom.js';
import {asText} from './draft.js';
import {chooseFighterFile, withFighter} from './files.js';

// peers are the settings of the row, whose sliders share a scale.
export function controlFor(setting, peers) {
  if (setting.key === 'rulesets') return games(setting);
  if (/^[ab]\.base$/.test(setting.key)) return fighter(setting);
  if (setting.kind === 'whole number' || setting.kind === 'share') return slider(setting, peers);
  return ({'true or false': tick, choice}[setting.kind] ?? box)(setting);
}

function tick({key}) {
  const input = el('input', {type: 'checkbox', onchange: () => edit(key, input.checked)});
  return {node: input, input, show: value => { input.checked = value === 'true'; }};
}

function choice({key, choices}, choose = value => edit(key, asText(value))) {
  const input = el('select', {onchange: () => choose(input.value)}, ...choices.map(name => el('option', {value: name}, name)));
  const other = el('option', {hidden: true}); // a value that is none of the choices, such as a file
  input.append(other);
  const show = value => {
    Object.assign(other, {value, textContent: value || 'none'});
    input.value = value;
  };
  return {node: input, input, show};
}

function fighter({key}) {
  const fromFile = 'from a file…';
  let shown;
  const control = choice({key, choices: [...bench.start.fighters.map(f => f.name), fromFile]}, name => {
    if (name !== fromFile) return run(withFighter(bench.draft, key, name));
    control.show(shown);
    chooseFighterFile(key);
  });
  return {...control, show: value => control.show(shown = value)};
}

function games({key}) {
  const ticks = bench.start.games.map(game => el('input', {type: 'checkbox', value: game.name}));
  const onchange = () => edit(key, ticks.filter(t => t.checked).map(t => t.value).join(','));
  const node = el('div', {class: 'ticks', role: 'group', tabindex: -1, onchange},
    ...ticks.map((t, i) => el('label', {title: bench.start.games[i].about}, t, t.value)));
  return {node, input: node, show: value => ticks.forEach(t => { t.checked = value.split(',').includes(t.value); })};
}

// box leaves the user's typing alone until they leave it. An empty box takes the change back.
function box({key}) {
  const words = /(^|\.)(name|title)$/.test(key) ? asText : value => value;
  let shown, typing = false;
  const input = el('input', {
    type: 'text', autocomplete: 'off', spellcheck: 'false',
    oninput() {
      typing = true;
      if (input.value.trim() === '') reset(key);
      else edit(key, words(input.value));
    },
    onblur() {
      typing = false;
      input.value = shown;
    },
  });
  const show = value => {
    shown = value;
    if (!typing && input.value !== value) input.value = value;
  };
  return {node: input, input, show, stopTyping: () => { typing = false; }};
}

// slider spans the values near the present one, since a declared range may run to thousands. The box takes any.
function slider(setting, peers) {
  const {key, kind} = setting, text = box(setting), share = kind === 'share';
  const [least, most] = share ? [0, 100] : [setting.min, setting.max];
  const reach = share ? 100 : Math.max(30, ...peers.map(({value}) => 10 * Math.ceil(0.15 * Math.abs(value))));
  const set = n => {
    text.stopTyping();
    edit(key, share ? `${n}%` : n);
  };
  const range = el('input', {type: 'range', min: Math.max(least, -reach), max: Math.min(most, reach), tabindex: -1, oninput: () => set(range.value)});
  text.input.addEventListener('keydown', event => {
    const next = parseFloat(text.input.value) + {ArrowUp: 1, ArrowDown: -1}[event.key];
    if (!(next >= least && next <= most)) return;
    event.preventDefault();
    set(next);
  });
  const show = shown => {
    const n = parseFloat(shown);
    text.show(shown);
    if (shown === 'off') range.value = 0;
    if (!(n >= least && n <= most)) return;
    Object.assign(range, {min: Math.min(range.min, n), max: Math.max(range.max, n), value: n});
  };
  return {node: el('div', {class: 'slider'}, text.input, range), input: text.input, range, show};
}
