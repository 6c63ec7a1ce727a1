// Desktop notifications, for a person who has asked for them.

import { preference } from "./preference.js";

const wanted = preference("notify");
const supported = "Notification" in window && isSecureContext;
const isOn = () => supported && wanted.get() && Notification.permission === "granted";

export function reflect(button) {
  if (!button) return;
  button.hidden = !supported;
  button.ariaPressed = String(isOn());
  if (supported && Notification.permission === "denied") button.title = "The browser blocks notifications from this site";
}

export async function toggle(button) {
  wanted.set(!isOn() && (await Notification.requestPermission()) === "granted");
  reflect(button);
}

export function ring(project, item, open) {
  if (!isOn() || (!document.hidden && document.hasFocus())) return;
  // Every open tab rings, and the tag makes that one notification.
  const notification = new Notification(item.title, { body: `${project}: an agent waits on you`, tag: item.url });
  notification.onclick = () => {
    focus();
    open();
    notification.close();
  };
}
