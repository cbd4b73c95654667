// One map's load and memory over the steps being followed, with its growths shaded.
import { byId, byteSize } from './dom.js';
import { countWhile, stepsOf } from './trace.js';

// In the units of the picture's viewBox.
const WIDTH = 1000;
const LOAD = { bottom: 48, height: 46 };
const MEMORY = { bottom: 100, height: 42 };

// One bucket holds eight before the limit of 6.5 applies.
const HIGHEST_LOAD = 8;
const LOAD_LIMIT = 6.5;

const loadOf = (header) => header.count / 2 ** header.B;

// A staircase, with at most one stair to each unit of width.
function area(points, { bottom, height }, highest) {
  const stairs = points.filter(([x], at) => at + 1 === points.length || Math.floor(points[at + 1][0]) > Math.floor(x));
  const outline = stairs.map(([x, value]) => `H${x.toFixed(1)}V${(bottom - (value / highest) * height).toFixed(1)}`);
  return points.length === 0 ? '' : `M${points[0][0]} ${bottom}${outline.join('')}H${WIDTH}V${bottom}z`;
}

function bands(operations, xOf) {
  let path = '';
  let from = null;
  for (const operation of operations) {
    if (stepsOf(operation, 'grow').length > 0) from ??= xOf(operation);
    if (from !== null && operation.header.oldbuckets === null) {
      path += `M${from} 0h${Math.max(3, xOf(operation) - from)}V100H${from}z`;
      from = null;
    }
  }
  return from === null ? path : `${path}M${from} 0H${WIDTH}V100H${from}z`;
}

export function drawCharts(map, followed) {
  const operations = map?.operations ?? [];
  const xOf = ({ number }) => (countWhile(followed, (each) => each.number < number) / Math.max(1, followed.length - 1)) * WIDTH;
  const series = (valueOf) => operations.map((operation) => [xOf(operation), valueOf(operation.header)]);
  const mostBytes = operations.reduce((most, { header }) => Math.max(most, header.bytes), 1);
  byId('load-chart').setAttribute('d', area(series(loadOf), LOAD, HIGHEST_LOAD));
  byId('load-limit').setAttribute('d', `M0 ${LOAD.bottom - (LOAD_LIMIT / HIGHEST_LOAD) * LOAD.height}H${WIDTH}`);
  byId('memory-chart').setAttribute('d', area(series((header) => header.bytes), MEMORY, mostBytes));
  byId('growth-bands').setAttribute('d', bands(operations, xOf));
}

export function showReadings(header) {
  byId('load-reading').lastChild.textContent = header ? loadOf(header).toFixed(2) : '–';
  byId('memory-reading').lastChild.textContent = header ? byteSize(header.bytes) : '–';
}
