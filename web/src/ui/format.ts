/** Numbers, dates and names as the page writes them. */

/** With a real minus sign. */
export const figure = (points: number) => String(points).replace("-", "−");
export const signed = (points: number) => (points > 0 ? `+${points}` : figure(points));
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const inThrees = (digits: string) => digits.replace(/\d{3}(?=\d)/g, "$& ");

/** Never rounds a doubt away to 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "under 1%";
  if (chance < 1 && chance >= 0.995) return "over 99%";
  return `${Math.round(chance * 100)}%`;
}

export function dayOf(at: number, withTime = false): string {
  const thisYear = new Date(at).getFullYear() === new Date().getFullYear();
  return new Date(at).toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    ...(thisYear ? {} : { year: "numeric" }),
    ...(withTime && { hour: "numeric", minute: "2-digit" }),
  });
}

/** Keeps a name in any script from reordering the words around it, where `<bdi>` cannot go. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

/** A name's first character as a reader sees it, which for a flag or a family is several. */
export function initialOf(name: string): string {
  const [first] = Intl.Segmenter ? new Intl.Segmenter().segment(name) : [];
  return (first?.segment ?? [...name][0] ?? "").toUpperCase();
}
