// A draft is {scenario, files, changes}, where each change is KEY=VALUE as after --set. Drafts never change.

export const keyOf = change => change.slice(0, change.indexOf('='));

export const valueIn = (draft, key) => draft?.changes.findLast(change => keyOf(change) === key)?.slice(key.length + 1);

// without drops the changes of a key and of the keys within it.
export const without = (draft, key) =>
  ({...draft, changes: draft.changes.filter(change => keyOf(change) !== key && !keyOf(change).startsWith(`${key}.`))});

// withValue puts the change last, where it wins.
export function withValue(draft, key, value) {
  const rest = without(draft, key);
  return {...rest, changes: [...rest.changes, `${key}=${value}`]};
}

export const withFiles = (draft, files) => ({...draft, files: {...draft.files, ...files}});

// asText keeps a name from being read as a list, a table or quoted text.
export const asText = text => (/^\s*[[{"']/.test(text) ? JSON.stringify(text) : text);

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
