import {
  type PublicKeyCredentialCreationOptionsJSON as CreationOptions,
  type PublicKeyCredentialRequestOptionsJSON as RequestOptions,
  startAuthentication,
  startRegistration,
} from "@simplewebauthn/browser";
import { post } from "../net/api";
import type { Me } from "../net/messages";

export const passkeysWork = (me: Me) => me.passkeys_possible && "PublicKeyCredential" in window;

export async function addPasskey(): Promise<void> {
  const optionsJSON = await post<CreationOptions>("/api/me/passkeys/options", {});
  const credential = await startRegistration({ optionsJSON }).catch(explain);
  await post("/api/me/passkeys", { credential });
}

export async function signInByPasskey(merge: boolean): Promise<void> {
  const optionsJSON = await post<RequestOptions>("/api/sign-in/passkey/options", {});
  const credential = await startAuthentication({ optionsJSON }).catch(explain);
  await post("/api/sign-in/passkey", { credential, merge });
}

/** Browsers give one error for a cancelled prompt, a timeout, and having no passkey. */
function explain(problem: Error): never {
  if (problem.name === "InvalidStateError")
    throw new Error("This device has your passkey already.");
  throw new Error("No passkey was used: it was cancelled, or this device has none to offer.");
}
