export function Refusal({ reason }: { reason?: string }) {
  if (!reason) return null;
  return (
    <p class="bad small" role="alert">
      {reason}
    </p>
  );
}
