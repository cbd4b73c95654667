// The old and the new array: an overview of each, and the chains around those that this step touched.
import { byId, counted, element, figure, hex, reveal, svgElement } from './dom.js';
import { stepsOf } from './trace.js';

const SLOTS = 8;
const CHAINS_SHOWN = 8;
const MOST_BARS = 128;
const MARKS = ['·', '×', 'lo', 'hi', '-'];
const MARK_CLASSES = ['vacant', 'vacant', 'low', 'high', 'vacant'];
const UNTOUCHED = [{ tophash: Array(SLOTS).fill(0), keys: [], elements: [] }];

const isEvacuated = (chain) => chain[0].tophash[0] >= 2 && chain[0].tophash[0] < MARKS.length;
const entriesIn = (chain) => chain.flatMap((bucket) => bucket.tophash).filter((top) => top >= MARKS.length).length;

// One array as one operation left it.
class ArrayView {
  #panel = element('div', 'chains');

  constructor(map, operation, { array, size, role, caption }) {
    Object.assign(this, { map, operation, array, size, role, caption });
    this.steps = operation.steps.filter((step) => step.array === array);
    // Where this step's evacuations put entries: an index in this array, and which half that is.
    this.arrivals = new Map();
    for (const step of stepsOf(operation, 'evacuate').filter((each) => each.array === array - 1)) {
      this.arrivals.set(step.bucket, 'low');
      if (step.highBucket !== null) this.arrivals.set(step.highBucket, 'high');
    }
    this.touched = new Set([...this.steps.map((step) => step.bucket), ...this.arrivals.keys()]);
    const evacuation = this.steps.find((step) => step.step === 'evacuate');
    this.focus = (evacuation ?? this.steps.at(-1))?.bucket ?? [...this.touched][0] ?? 0;
  }

  draw() {
    const heading = element('div', 'array-heading', element('h3', '', this.role), element('span', '', this.caption));
    const section = element('div', `array ${this.role}`, heading);
    section.style.setProperty('--digits', String(this.size - 1).length);
    if (this.size > CHAINS_SHOWN) {
      heading.append(this.#jumpField());
      section.append(this.#overview());
    }
    section.append(this.#panel);
    this.#showChains(this.touched, this.focus);
    return section;
  }

  revealFocus() {
    const chain = this.#panel.querySelector(`[data-bucket="${this.focus}"]`);
    if (chain) reveal(this.#panel, chain);
  }

  #chainAt(index, number = this.operation.number) {
    return this.map.chain(this.array, index, number) ?? UNTOUCHED;
  }

  // The required chains, and enough of those from `from` on to fill the view.
  #showChains(required, from) {
    const shown = new Set(required);
    const wanted = Math.min(this.size, CHAINS_SHOWN);
    for (let index = from; shown.size < wanted && index < this.size; index++) shown.add(index);
    for (let index = from; shown.size < wanted; index--) shown.add(index);
    let expected = 0;
    const parts = [];
    for (const index of [...shown].sort((a, b) => a - b)) {
      parts.push(this.#chain(index, index !== expected));
      expected = index + 1;
    }
    this.#panel.replaceChildren(...parts);
  }

  #browse(index) {
    this.#showChains([], Math.max(0, Math.min(this.size - 1, Math.floor(index) || 0)));
    this.#panel.scrollTop = 0;
  }

  #jumpField() {
    const input = Object.assign(element('input'), { type: 'number', min: 0, max: this.size - 1, placeholder: 'go to' });
    input.ariaLabel = 'Show the buckets from this number on';
    input.oninput = () => this.#browse(input.valueAsNumber);
    return input;
  }

  // A bar for each bucket, or for each run of them, as high as it is full.
  #overview() {
    const bars = Math.min(this.size, MOST_BARS);
    const width = this.size / bars;
    const entries = Array(bars).fill(0);
    for (const index of this.map.bucketsEverUsed(this.array)) entries[Math.floor(index / width)] += entriesIn(this.#chainAt(index));
    const heights = entries.map((count) => Math.min(12, count / width));
    const bar = (at, height) => `M${at + 0.1} 12v${-height}h.8v${height}z`;
    const touched = [...this.touched].map((index) => Math.floor(index / width));
    const picture = svgElement('svg', { class: 'overview', viewBox: `0 0 ${bars} 12`, preserveAspectRatio: 'none' },
      svgElement('title', {}, 'How full each bucket is. The line is 8 entries. Click to look there.'),
      svgElement('path', { class: 'marker', d: touched.map((at) => bar(at, 12)).join('') }),
      svgElement('path', { class: 'bars', d: heights.map((height, at) => bar(at, height)).join('') }),
      svgElement('path', { class: 'touched', d: touched.map((at) => bar(at, heights[at])).join('') }),
      svgElement('path', { class: 'full', d: `M0 ${12 - SLOTS}H${bars}` }));
    picture.onclick = (event) => {
      const box = picture.getBoundingClientRect();
      this.#browse(((event.clientX - box.left) / box.width) * this.size);
    };
    return picture;
  }

  #chain(index, afterGap) {
    const chain = this.#chainAt(index);
    // What has just left is shown once more, faintly, from the copy before this step.
    const earlier = this.touched.has(index) ? this.#chainAt(index, this.operation.number - 1) : [];
    const buckets = Array.from({ length: Math.max(chain.length, earlier.length) },
      (_, overflow) => this.#bucket(index, overflow, chain[overflow], earlier[overflow]));
    const made = element('div', 'chain', ...buckets);
    made.dataset.bucket = index;
    made.classList.toggle('after-gap', afterGap);
    made.classList.toggle('touched', this.touched.has(index));
    made.classList.toggle('chosen', this.steps.some((step) => step.bucket === index && step.step !== 'evacuate'));
    made.classList.toggle('evacuated', isEvacuated(chain));
    return made;
  }

  // There is no `bucket` if evacuation has just cut it from the chain.
  #bucket(index, overflow, bucket, earlier) {
    const steps = this.steps.filter((step) => step.bucket === index && step.overflow === overflow);
    const slots = (bucket ?? UNTOUCHED[0]).tophash.map((tophash, slot) => {
      const occupied = tophash >= MARKS.length;
      const shown = occupied ? bucket : earlier;
      const [key, value] = [shown?.keys[slot] ?? '', shown?.elements[slot] ?? ''];
      const cell = element('div', `slot ${occupied ? 'occupied' : MARK_CLASSES[tophash]}`,
        element('span', 'tophash', occupied ? hex(tophash, 2) : bucket ? MARKS[tophash] : ''),
        element('span', 'key', key), element('span', 'element', value));
      if (occupied && this.arrivals.has(index)) cell.classList.add(this.arrivals.get(index));
      const step = steps.findLast((each) => each.slot === slot);
      if (step) cell.classList.add(step.equal === false ? 'miss' : step.step === 'start' ? 'start' : 'hit');
      if (key !== '') {
        cell.title = `${key}: ${value}`;
        cell.onclick = () => Object.assign(byId('slot-detail'), { hidden: false, textContent: cell.title });
      }
      return cell;
    });
    const blank = slots.every((cell) => cell.title === '');
    const labels = element('div', 'labels', element('b', '', overflow === 0 ? index : '↳'),
      element('span', '', 'key'), element('span', '', 'elem'));
    return element('div', `bucket${blank ? ' blank' : ''}${bucket ? '' : ' cut'}`, labels, ...slots);
  }
}

// An array that this step has let go of is drawn one last time, or the smallest growths would never be seen.
function arraysOf(map, operation, before) {
  const { header } = operation;
  if (header.buckets === null) return [];
  const size = 2 ** header.B;
  const overflow = header.overflowBuckets > 0 ? ` + ${figure(header.overflowBuckets)} overflow` : '';
  const current = { array: header.buckets, size, role: 'buckets', caption: `${counted(size, 'bucket')} of ${map.bucketBytes} bytes${overflow}` };
  if (header.oldbuckets !== null) {
    const oldSize = header.flags & 8 ? size : size / 2;
    const caption = `${figure(header.evacuated)} of ${figure(oldSize)} moved`;
    return [{ array: header.oldbuckets, size: oldSize, role: 'oldbuckets', caption }, current];
  }
  if (stepsOf(operation, 'finish').length === 0) return [current];
  const oldSize = stepsOf(operation, 'grow')[0]?.oldBuckets ?? (before.flags & 8 ? size : size / 2);
  return [{ array: header.buckets - 1, size: oldSize, role: 'released', caption: 'the old array, now empty' }, current];
}

export function showBuckets(map, operation, before) {
  const container = byId('arrays');
  byId('slot-detail').hidden = true;
  const views = map ? arraysOf(map, operation, before).map((array) => new ArrayView(map, operation, array)) : [];
  if (views.length === 0) {
    container.replaceChildren(element('p', 'nothing', map ? 'No bucket yet.' : 'A nil map has neither header nor buckets.'));
    return;
  }
  const scrolled = [...container.querySelectorAll('.chains')].map((panel) => panel.scrollTop);
  container.style.setProperty('--characters', Math.max(5, Math.min(14, map.longestText)));
  container.replaceChildren(...views.map((view) => view.draw()));
  container.querySelectorAll('.chains').forEach((panel, at) => { panel.scrollTop = scrolled[at] ?? 0; });
  for (const view of views) view.revealFocus();
}
