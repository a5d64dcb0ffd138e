import { useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { call, describeRules } from "../net/api";
import { useFetched } from "../net/useFetched";
import { TableRules } from "../rules/TableRules";
import { ListField } from "../tournaments/AddEntries";
import { Form, TextField } from "../tournaments/Fields";
import { enterIfClear } from "../tournaments/list";
import { type Kind, KindFields } from "../tournaments/Setup";
import { Refusal } from "../ui/Refusal";
import { Screen } from "../ui/Screen";

/** `/tournaments/new?club=LINK&rules=TEXT`. The format comes later, when the field is known. */
export function NewTournamentPage() {
  const { query, route } = useLocation();
  const [name, setName] = useState("");
  const [list, setList] = useState("");
  const [kind, setKind] = useState<Kind>({ venue: "cards", partners: "fixed" });
  const [text, setText] = useState(query.rules ?? "standard");
  const chosen = useRef(Promise.resolve(text));
  const described = useFetched("GET /api/rules/describe", { rules: text }, { keep: true });

  function choose(wanted: string) {
    const asked = describeRules(wanted);
    const settled = asked.then(
      () => wanted,
      () => text,
    );
    chosen.current = settled;
    settled.then((now) => chosen.current === settled && setText(now));
    return asked.then(
      () => undefined,
      (problem: Error) => problem.message,
    );
  }

  async function create() {
    const rules = await chosen.current;
    const body = { name: name.trim() || "Spades tournament", ...kind, rules, club: query.club };
    const { id } = await call("POST /api/tournaments", { body });
    // Whatever is wrong with the list is put right on the tournament's page.
    const entered = !list.trim() || (await enterIfClear(id, list).catch(() => false));
    route(`/tournaments/${id}${entered ? "" : "?settle"}`, true);
  }

  return (
    <Screen
      title="New tournament"
      back={query.club ? `/clubs/${encodeURIComponent(query.club)}` : "/tournaments"}
    >
      <div class="narrow-page panel">
        <Form done="Create tournament" onDone={create}>
          <TextField
            label="Tournament name"
            placeholder="Spades tournament"
            value={name}
            onChange={setName}
          />
          <KindFields {...kind} onChange={(more) => setKind({ ...kind, ...more })} />
          {described.value && <TableRules rules={described.value} onChange={choose} />}
          <Refusal reason={described.error} />
          <ListField
            partners={kind.partners}
            rows={3}
            note="One a line. Or let people join from their phones."
            value={list}
            onChange={setList}
          />
        </Form>
      </div>
    </Screen>
  );
}
