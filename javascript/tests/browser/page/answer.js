import { load } from "cardmatch";

export async function answer() {
  const cm = await load();
  const [position] = cm.sample({ pairs: 3, seed: 1 });
  return cm.solve(position);
}
