interface Props {
  label: string;
  note?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, note, checked, disabled, onChange }: Props) {
  return (
    <label class="switch">
      <span>
        <b>{label}</b>
        {note && <small>{note}</small>}
      </span>
      <input
        class="cover"
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span class="switch-track" />
    </label>
  );
}
