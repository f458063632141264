// The table's positions by their fewest keys, with the one on the board marked.

import { pairsOf } from "./cells.js";
import { find, make, set, write } from "./dom.js";
import { hintAt } from "./game.js";
import { isGraded } from "./hints.js";
import { say } from "./language.js";
import { hasNoTable, stats } from "./stats.js";

/** @import { Bin, Hint } from "./api.js" */
/** @import { Game } from "./game.js" */

const mostPairs = 8;

/** @type {(bins: Bin[]) => number} */
const total = (bins) => bins.reduce((sum, bin) => sum + bin.positions, 0);

/** @param {Game} game */
export function drawHistogram(game) {
  const chart = set(find("histogram"), { hidden: !stats });
  if (!stats) {
    write("census-title", say.wholeGame);
    return write("standing", hasNoTable ? say.problems.noTable : say.waiting);
  }
  const covered = stats.layers.length - 1;
  write("census-title", covered < mostPairs ? say.gameUpTo(covered) : say.wholeGame);

  const place = isGraded(game) ? game.at : 0; // a later value would grade the keys
  const hint = hintAt(game, place);
  const pairs = pairsOf(hint.position);
  const layer = stats.histogram.filter((bin) => bin.pairs === pairs);
  const length = Math.max(stats.layers[covered].most_keys, hint.min_keys) + 1;
  const tally = (/** @type {Bin[]} */ bins) => Array.from({ length }, (_, keys) => total(bins.filter((bin) => bin.keys === keys)));
  const [all, alike] = [tally(stats.histogram), tally(layer)];

  // The counts run from a dozen to a hundred million; only a log scale shows both ends.
  const top = Math.log1p(Math.max(...all));
  /** @type {(name: string, count: number) => HTMLElement} */
  const bar = (name, count) => {
    const element = make("i", { class: name });
    element.style.height = `${(100 * Math.log1p(count)) / top}%`;
    return element;
  };
  chart.replaceChildren(
    ...all.map((count, keys) => {
      const marks = { "data-tick": keys % 5 === 0 && keys, "data-here": keys === hint.min_keys && keys };
      return make("div", { title: `${say.keys(keys)}: ${say.positions(count)}`, ...marks }, bar("all", count), bar("alike", alike[keys]));
    }),
  );

  find("legend").replaceChildren(
    make("span", {}, make("i", { class: "all" }), say.positions(stats.positions)),
    make("span", { hidden: pairs > covered }, make("i", { class: "alike" }), say.withPairs(pairs)),
    make("span", {}, say.axes),
  );
  write("standing", standing(place === game.at ? say.thisPosition : say.theStart, layer, hint));
}

/**
 * @param {string} subject what to call the position
 * @param {Bin[]} layer the bins with as many pairs as the position
 * @param {Hint} hint
 */
function standing(subject, layer, { position, min_keys: value }) {
  if (value === 0) return say.standingEmpty;
  if (layer.length === 0) return say.standingBeyond(subject, value);
  if (position.face_up) return say.standingFaceUp(subject, value);
  const fewer = total(layer.filter((bin) => bin.keys < value));
  const more = total(layer.filter((bin) => bin.keys > value));
  return say.standing(subject, value, pairsOf(position), percent(fewer / total(layer)), percent(more / total(layer)));
}

/**
 * Never rounds a few to none, or nearly all to all.
 * @param {number} share
 */
function percent(share) {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share > 0.999 && share < 1) return ">99.9%";
  return share.toLocaleString(say.code, { style: "percent", maximumFractionDigits: 1 });
}
