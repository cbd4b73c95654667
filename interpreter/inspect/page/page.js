// Joins the views to the player.
import { showBuckets } from './buckets.js';
import { drawCharts, showReadings } from './charts.js';
import { byId, counted, element, figure } from './dom.js';
import { showHash } from './hash.js';
import { showHeader } from './header.js';
import { Player } from './player.js';
import { SourceView } from './source.js';
import { Trace, countWhile } from './trace.js';

function noticeOf({ operations, cut, end }) {
  if (operations.length === 0) return 'No map operation was traced.';
  if (cut) {
    const rest = end ? ` of ${figure(end.operations)}` : '';
    return `This trace is cut after the first ${figure(cut.limit)} operations${rest}. --limit moves the cut, and --map narrows the trace.`;
  }
  if (!end) return 'The run was stopped, so this trace has no end.';
  return end.status === 0 ? '' : `The program ended with exit status ${end.status}.`;
}

function showRun(trace) {
  const { program, seed } = trace.start;
  document.title = `${program} · gomap trace`;
  byId('program').textContent = program;
  byId('replay').textContent = `To repeat this run, use --seed ${seed}.`;
  byId('open-about').onclick = () => byId('about').showModal();
  byId('notice').textContent = noticeOf(trace);
  byId('notice').hidden = noticeOf(trace) === '';
}

function offerMaps(trace, player) {
  const families = trace.families();
  const describe = ([{ name, type, line }, ...others]) =>
    `${name ?? ''} ${type}, line ${line}${others.length > 0 ? ` (${counted(others.length + 1, 'map')})` : ''}`;
  const select = byId('maps');
  const all = trace.maps.size === 1 ? describe(families[0]) : `All ${counted(trace.maps.size, 'map')}`;
  select.append(new Option(all));
  if (families.length > 1) for (const family of families) select.append(new Option(describe(family)));
  select.disabled = select.length === 1;
  select.onchange = () => {
    const chosen = families[select.selectedIndex - 1]?.flatMap((map) => map.operations);
    player.follow(chosen?.sort((a, b) => a.number - b.number) ?? trace.operations);
  };
}

function showStory(operation) {
  byId('title').textContent = operation.title;
  byId('summary').textContent = operation.text;
  byId('summary').classList.toggle('failed', operation.failed);
  byId('steps').replaceChildren(...operation.steps.map(({ step, text }) =>
    element('li', `step-${step}`, element('b', '', step), element('span', '', text))));
}

function startPlayer(trace) {
  let charted = {};
  const source = new SourceView(trace, (file, line) => player.seekNext((each) => each.file === file && each.line === line));
  const player = new Player((operation, followed) => {
    const map = trace.maps.get(operation.map);
    const before = map?.operations[countWhile(map.operations, (each) => each.number < operation.number) - 1]?.header;
    showStory(operation);
    source.show(operation);
    showHash(operation);
    showHeader(operation.header, before);
    showBuckets(map, operation, before);
    showReadings(operation.header);
    if (charted.map !== map || charted.followed !== followed) drawCharts(map, followed);
    charted = { map, followed };
  });
  offerMaps(trace, player);
  // trace.html#27 opens at operation 27.
  window.onhashchange = () => {
    byId('maps').selectedIndex = 0;
    player.follow(trace.operations, Number(location.hash.slice(1)) || 1);
  };
  window.onhashchange();
}

const trace = new Trace(byId('events').textContent);
showRun(trace);
if (trace.operations.length > 0) startPlayer(trace);
else document.body.classList.add('no-steps');
