import { useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { copyFrom } from "./copy";

/** A link to pass on, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async () => {
    if (field.current && (await copyFrom(field.current))) setCopied(value);
  };
  return (
    <div class="copy-field">
      <input
        ref={field}
        type="text"
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button icon={copied === value ? "check" : "link"} aria-live="polite" onClick={copy}>
        {copied === value ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}
