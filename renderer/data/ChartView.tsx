import { type ScaleLinear, scaleBand, scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import type { Cell, Chart, Result } from '../../main/service/contract.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { formatCell } from './ResultTable.tsx';
import { words } from './words.ts';

interface Series {
  name: string;
  points: { x: string; y: number }[];
}

const AREA = { width: 640, height: 240, left: 52, right: 604, top: 12, bottom: 212 };
const MOST_LABELS = 7;
const LABEL_CHARACTERS = 84;

function seriesOf({ columns, rows }: Result, { x, y, series }: Chart): Series[] {
  const cell = (row: Cell[], column: string): Cell => row[columns.indexOf(column)] ?? null;
  const groups = Map.groupBy(rows, (row) => series && String(cell(row, series) ?? '–'));
  return [...groups].flatMap(([group, own]) =>
    y.map((column) => ({
      name: group ?? column,
      points: own.flatMap((row) => {
        const value = cell(row, column);
        return typeof value === 'number' ? { x: String(cell(row, x) ?? '–'), y: value } : [];
      }),
    })),
  );
}

/** Along a line, dates and numbers keep their true distances, so that a missing week shows. */
function positionsOf(labels: string[]): number[] {
  const positions = labels.map((label) => (/^\d{4}-\d\d/.test(label) ? Date.parse(label) : Number(label)));
  return positions.every(Number.isFinite) ? positions : [...labels.keys()];
}

/** It always includes zero, so a small change never looks like a cliff. */
export function valueScale(values: number[]): ScaleLinear<number, number> {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  return scaleLinear([least, least === most ? 1 : most], [AREA.bottom, AREA.top]).nice(4);
}

export function ChartView({ result, chart }: { result: Result; chart: Chart }): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const all = seriesOf(result, chart);
  const points = all.flatMap((series) => series.points);
  const toY = valueScale(points.map(({ y }) => y));
  const labels = [...new Set(points.map(({ x }) => x))];
  const bands = scaleBand(labels, [AREA.left, AREA.right]).padding(0.25);
  const positions = positionsOf(labels);
  const along = scaleLinear([Math.min(...positions), Math.max(...positions)], [AREA.left + 16, AREA.right]);
  const isLine = chart.kind === 'line';
  const toX = (label: string): number =>
    isLine ? along(positions[labels.indexOf(label)] ?? 0) : (bands(label) ?? 0) + bands.bandwidth() / 2;
  const step = Math.ceil(labels.length / (isLine ? MOST_LABELS : MOST_LABELS * 2));
  const ticks = labels.toSorted((a, b) => toX(a) - toX(b)).filter((_, at) => at % step === 0);
  const room = Math.floor(LABEL_CHARACTERS / ticks.length);
  const barWidth = bands.bandwidth() / all.length;

  return (
    <div className="chart">
      <svg viewBox={`0 0 ${AREA.width} ${AREA.height}`} role="img" aria-label={t.chart(result.title)}>
        {toY.ticks(4).map((value) => (
          <g key={value} transform={`translate(0 ${toY(value)})`}>
            <line x1={AREA.left} x2={AREA.right} />
            <text x={AREA.left - 8} dy="0.32em" textAnchor="end">
              {value.toLocaleString(language, { notation: 'compact', maximumSignificantDigits: 3 })}
            </text>
          </g>
        ))}
        {ticks.map((label) => (
          <text key={label} x={toX(label)} y={AREA.bottom + 20} textAnchor="middle">
            {label.length > room ? `${label.slice(0, room - 1)}…` : label}
          </text>
        ))}
        {all.map(({ name, points }, at) => (
          <g key={name} data-series={at}>
            {isLine && (
              <polyline
                points={points
                  .toSorted((a, b) => toX(a.x) - toX(b.x))
                  .map(({ x, y }) => `${toX(x)},${toY(y)}`)
                  .join(' ')}
              />
            )}
            {points.map(({ x, y }) => {
              const tip = <title>{`${name} · ${x}: ${formatCell(y, language)}`}</title>;
              return isLine ? (
                <circle key={x} cx={toX(x)} cy={toY(y)} r={2.5}>
                  {tip}
                </circle>
              ) : (
                <rect
                  key={x}
                  x={(bands(x) ?? 0) + at * barWidth}
                  y={toY(Math.max(0, y))}
                  width={barWidth * 0.92}
                  height={Math.abs(toY(y) - toY(0))}
                  rx={2}
                >
                  {tip}
                </rect>
              );
            })}
          </g>
        ))}
      </svg>
      <p className="chart-legend">
        {all.map(({ name }, at) => (
          <span key={name} data-series={at}>
            {name}
          </span>
        ))}
      </p>
    </div>
  );
}
