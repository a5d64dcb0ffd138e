import type { StudyOutline, StudySeat } from "../net/messages";
import { Choice } from "../ui/Choice";
import { nameOf } from "./words";

const COMPASS = ["North", "East", "South", "West"];

interface SeatProps {
  label: string;
  seats: readonly StudySeat[];
  seat: number;
  onChange(seat: number): void;
}

export function SeatPicker({ label, seats, seat, onChange }: SeatProps) {
  const first = Math.max(
    seats.findIndex((each) => each.you),
    0,
  );
  const names = seats.map(nameOf);
  const options = [0, 1, 2, 3].map((step) => {
    const each = (first + step) % 4;
    const twin = names.filter((name) => name === names[each]).length > 1;
    return [each, (twin ? COMPASS : names)[each] ?? ""] as const;
  });
  return (
    <div class="study-seats">
      <Choice label={label} value={seat} options={options} onChange={onChange} />
    </div>
  );
}

interface HandProps {
  study: StudyOutline;
  hand: number | undefined;
  wholeGame?: boolean;
  onChange(hand: number | undefined): void;
}

export function HandPicker({ study, hand, wholeGame, onChange }: HandProps) {
  if (study.hands.length < 2) return null;
  return (
    <select
      aria-label="Hand"
      value={hand ?? ""}
      onChange={({ currentTarget: { value } }) => onChange(value ? Number(value) : undefined)}
    >
      {wholeGame && <option value="">Whole game</option>}
      {study.hands.map((_, index) => (
        <option key={index} value={index}>
          Hand {index + 1}
        </option>
      ))}
    </select>
  );
}
