"""Draws how time and memory grow, as an SVG with two log-log panels."""
import math

from timing import power

LOOKS = (("#c2410c", "none"), ("#1d4ed8", "7 4"), ("#047857", "2 3"))
WIDTH, HEIGHT, TOP, DECADES = 230, 200, 44, 5


def panel(left: int, title: str, sizes: list[int], curves: dict[str, list[float]]) -> list[str]:
    def height(value: float) -> float:
        return TOP + HEIGHT * (1 - math.log10(value) / DECADES)

    across = [left + WIDTH * i / (len(sizes) - 1) for i in range(len(sizes))]
    parts = [f'<text x="{left}" y="24" font-weight="bold">{title}</text>']
    for value in (10**decade for decade in range(DECADES + 1)):
        y = round(height(value))
        parts.append(f'<path d="M{left} {y}h{WIDTH}" stroke="#ddd"/>'
                     f'<text x="{left - 10}" y="{y + 4}" text-anchor="end">{value:,}</text>')
    parts += [f'<text x="{x:.0f}" y="{TOP + HEIGHT + 22}" text-anchor="middle">{power(size)}</text>'
              for x, size in zip(across, sizes)]
    for values, (colour, dashes) in zip(curves.values(), LOOKS):
        points = " ".join(f"{x:.0f},{height(value):.1f}" for x, value in zip(across, values))
        parts.append(f'<polyline points="{points}" fill="none" stroke="{colour}" '
                     f'stroke-width="2.5" stroke-dasharray="{dashes}"/>')
    return parts


def draw_growth(sizes: list[int], curves: dict[str, list[tuple[float, float]]]) -> str:
    parts = ['<svg xmlns="http://www.w3.org/2000/svg" width="680" height="316" '
             'viewBox="0 0 680 316" font-family="sans-serif" font-size="13" fill="#222">',
             '<rect width="680" height="316" rx="8" fill="#fff"/>']
    for index, title in enumerate(("Milliseconds, by input size", "Peak MB, by input size")):
        measures = {name: [point[index] for point in points] for name, points in curves.items()}
        parts += panel(80 + 330 * index, title, sizes, measures)
    for index, (name, (colour, dashes)) in enumerate(zip(curves, LOOKS)):
        left = 160 + 140 * index
        parts.append(f'<path d="M{left} 294h32" stroke="{colour}" stroke-width="2.5" '
                     f'stroke-dasharray="{dashes}"/><text x="{left + 40}" y="298">{name}</text>')
    return "\n".join([*parts, "</svg>\n"])
