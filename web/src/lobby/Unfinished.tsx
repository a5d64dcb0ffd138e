import type { TableCard } from "../net/messages";
import { figure } from "../ui/format";
import { Icon } from "../ui/Icon";

export function latestOfEachKind(tables: TableCard[]): TableCard[] {
  return tables.filter((table) => table === tables.find(({ kind }) => kind === table.kind));
}

export function Unfinished({ table }: { table: TableCard }) {
  const scores = table.scores.map(figure).join(table.scores.length > 2 ? ", " : " to ");
  return (
    <a class="button unfinished" href={`/t/${table.id}`}>
      <span>
        {table.kind === "bots" ? "Continue your game" : "Back to your friends"}{" "}
        <small>
          {table.status === "waiting" ? "Not started" : `Hand ${table.hand_number} · ${scores}`}
        </small>
      </span>
      <Icon name="forward" />
    </a>
  );
}
