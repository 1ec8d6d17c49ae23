// The land under a map. It is only scenery, which follows the villages and roads: what no road reaches is an island.
import { svg } from "../kit/dom";

const villageReach = 90;
const roadReach = 74;
const coastCorners = 44;
const mostPatchesARoad = 6;
const clearOfRoads = 24;
const clearOfVillages = 16;
const clearOfScenery = 30;
const mostVillagesWithScenery = 40;

const scenery = [
  { kind: "woods", outline: "m-6 7v-4h-5l5-13 5 13h-5m12 7v-3h-4l4-11 4 11h-4" },
  { kind: "hills", outline: "m-15 6l9-14 9 14m-3-5l5-7 9 12m-20-14l1 7" },
  { kind: "woods", outline: "m0 8v-4h-5l5-13 5 13h-5" },
];

type Segment = [from: Point, to: Point];

/** From 0 to 1. It looks random, but the same map always gets the same land. */
function noise(seed: number): number {
  return Math.abs(Math.sin(12.9898 * seed) * 43758.5453) % 1;
}

function around([x, y]: Point, angle: number, distance: number): Point {
  return [Math.round(x + distance * Math.cos(angle)), Math.round(y + distance * Math.sin(angle))];
}

function along([from, to]: Segment, share: number): Point {
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

function apart(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function distanceToRoad([x, y]: Point, road: Segment): number {
  const [from, to] = road;
  const share = ((x - from[0]) * (to[0] - from[0]) + (y - from[1]) * (to[1] - from[1])) / apart(from, to) ** 2;
  return apart([x, y], along(road, Math.max(0, Math.min(share, 1))));
}

/** A ragged disc. The land is the union of them all. */
function patch(centre: Point, reach: number, seed: number): string {
  const corners = Array.from({ length: coastCorners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / coastCorners;
    const bays = 0.1 * Math.sin(3 * angle + seed) + 0.07 * Math.sin(5 * angle + 2 * seed);
    return around(centre, angle, reach * (0.97 + bays + 0.07 * noise(seed * coastCorners + corner))).join(" ");
  });
  return `M${corners.join(" ")}z`;
}

/** Woods and hills, clear of all that the map has to say. */
function scatter(centres: Point[], roads: Segment[], { villages }: Picture): SVGElement[] {
  const spots: Point[] = [];
  const isFree = (spot: Point) =>
    villages.every(({ x, y, width, height }) =>
      Math.max(Math.abs(spot[0] - x) - width / 2, Math.abs(spot[1] - y) - height / 2) > clearOfVillages) &&
    roads.every((road) => distanceToRoad(spot, road) > clearOfRoads) &&
    spots.every((other) => apart(spot, other) > clearOfScenery);
  centres.forEach((centre, place) => {
    for (const seed of [2 * place + 1, 2 * place + 2]) {
      const spot = around(centre, 2 * Math.PI * noise(seed), 0.6 * roadReach);
      if (isFree(spot)) {
        spots.push(spot);
      }
    }
  });
  return spots.map((spot, place) => {
    const { kind, outline } = scenery[place % scenery.length];
    return svg("path", { class: kind, d: `M${spot.join(" ")}${outline}` });
  });
}

export function terrain({ roads, villages }: Drawing, picture: Picture): SVGElement {
  const places = picture.villages.map(({ x, y }): Point => [x, y]);
  const segments = roads.map(({ from, to }): Segment => [places[from], places[to]]);
  const waysides = segments.flatMap((road) => {
    const count = Math.min(Math.round(apart(...road) / roadReach), mostPatchesARoad);
    return Array.from({ length: count }, (_, step) => along(road, (step + 1) / (count + 1)));
  });
  const coast = [
    ...places.map((centre, place) => patch(centre, villageReach, place)),
    ...waysides.map((centre, place) => patch(centre, roadReach, places.length + place)),
  ].join("");
  return svg("g", { class: "terrain" },
    ...["shallows", "coast", "land"].map((layer) => svg("path", { class: layer, d: coast })),
    ...(villages.length <= mostVillagesWithScenery ? scatter(waysides, segments, picture) : []));
}
