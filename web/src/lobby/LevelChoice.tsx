import type { Home } from "../net/messages";
import { Choice } from "../ui/Choice";
import { useRemembered } from "../ui/remembered";
import { lastChoice } from "./useChosenRules";

interface Props {
  home: Home;
  whose: "partner" | "opponents";
  label: string;
}

export function LevelChoice({ home, whose, label }: Props) {
  const name = useRemembered(lastChoice)[whose] || home[whose];
  return (
    <div>
      <Choice<string>
        label={label}
        value={name}
        options={home.levels.map((level) => [level.name, level.label])}
        onChange={(level) => lastChoice.set({ [whose]: level })}
      />
      <p class="level-line">{home.levels.find((level) => level.name === name)?.line}</p>
    </div>
  );
}
