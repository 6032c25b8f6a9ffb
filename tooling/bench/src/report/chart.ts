import type { Outcome } from '../row.ts';

const WIDTH = 860;
const LEFT = 285;
const SPAN = 370;
const TOP = 70;
const STEP = 28;

/** An SVG bar chart of how many times faster we are, for the rows whose target is such a ratio. */
export function chart(outcomes: Outcome[]): string {
  const bars = outcomes.flatMap(({ row, must }) =>
    must.flatMap(({ speedUp }) => (speedUp ? [{ title: row.title, ...speedUp }] : [])),
  );
  const most = Math.ceil(Math.max(...bars.map(({ times, wanted }) => Math.max(times, wanted))));
  const x = (times: number): number => Math.round(LEFT + (SPAN * times) / most);
  const bottom = TOP + bars.length * STEP;

  const grid = Array.from({ length: most + 1 }, (_, times) => [
    `<path d="M${x(times)} ${TOP - 6}V${bottom}" stroke="${times === 1 ? '#8c959f' : '#e4e8ec'}"/>`,
    `<text x="${x(times)}" y="${bottom + 16}" text-anchor="middle" fill="#59636e">${times}×</text>`,
  ]);
  const rows = bars.map(({ title, times, wanted, than }, index) => {
    const y = TOP + index * STEP;
    return [
      `<text x="${LEFT - 10}" y="${y + 13}" text-anchor="end">${title}</text>`,
      `<rect x="${LEFT}" y="${y}" width="${x(times) - LEFT}" height="18" fill="${times >= wanted ? '#3b82c4' : '#e0a030'}"/>`,
      `<path d="M${x(wanted)} ${y - 2}v22" stroke="#1f2328" stroke-width="2"/>`,
      `<text x="${x(Math.max(times, wanted)) + 8}" y="${y + 13}"><tspan font-weight="600">${times.toFixed(1)}×</tspan> ${than}</text>`,
    ];
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 30}" font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">
<title>How many times as fast as the peer oas is, for each job</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="16" y="26" font-size="16" font-weight="600">How many times as fast as the peer</text>
<text x="16" y="46" fill="#59636e">Longer is better. The black mark is the ratio that the row must reach; an amber bar falls short of it.</text>
${[...grid, ...rows].flat().join('\n')}
</svg>
`;
}
