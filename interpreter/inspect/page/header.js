// The map's header, under the classic names, with what this step changed picked out.
import { byId, element, figure, hex } from './dom.js';

const FLAGS = ['a loop may be using buckets', 'a loop may be using oldbuckets', 'writing', 'same-size growth'];

const pointer = (array) => (array === null ? 'nil' : `array ${array}`);
const flagsMeaning = (flags) => FLAGS.filter((_, bit) => flags & (1 << bit)).join('; ') || 'No flag is set';

const FIELDS = [
  ['count', figure, () => 'The number of entries: len(m)'],
  ['flags', (flags) => flags.toString(2).padStart(4, '0'), flagsMeaning],
  ['B', String, () => 'There are 2^B buckets'],
  ['noverflow', figure, () => 'Overflow buckets. Once there are as many as buckets, the map is repacked.'],
  ['hash0', (seed) => hex(seed, 8), () => 'This map’s seed for hashing'],
  ['buckets', pointer, () => 'The array of buckets'],
  ['oldbuckets', pointer, () => 'The array that a growth is emptying'],
  ['nevacuate', figure, () => 'Every old bucket below this number has moved'],
];

export function showHeader(header, before) {
  byId('header').replaceChildren(...FIELDS.map(([name, format, meaning]) => {
    const changed = before && before[name] !== header[name];
    const field = element('div', changed ? 'changed' : '', element('dt', '', name), element('dd', '', header ? format(header[name]) : '–'));
    field.title = meaning(header?.[name]);
    return field;
  }));
}
