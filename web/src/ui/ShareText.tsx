import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { copyFrom } from "./copy";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  label: string;
  text: string;
  onClose(): void;
  children?: ComponentChildren;
}

/** A message for a group chat, shown before it is copied or sent. */
export function ShareText({ title, label, text, onClose, children }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async () => setCopied(Boolean(field.current && (await copyFrom(field.current))));
  // Closing the system's sheet without sharing counts as an error.
  const send = () => navigator.share({ text }).catch(() => {});
  const canSend = "share" in navigator;
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button
            kind={canSend ? "plain" : "primary"}
            icon={copied ? "check" : undefined}
            aria-live="polite"
            onClick={copy}
          >
            {copied ? "Copied" : "Copy"}
          </Button>
          {canSend && (
            <Button kind="primary" icon="share" onClick={send}>
              Send
            </Button>
          )}
        </>
      }
    >
      <div class="stack">
        <textarea
          ref={field}
          readOnly
          rows={Math.min(12, Math.max(5, text.split("\n").length + 1))}
          aria-label={label}
          value={text}
        />
        {children}
      </div>
    </Dialog>
  );
}
