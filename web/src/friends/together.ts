export { ChatButton } from "./chat/Chat";
export { Speech } from "./chat/Speech";
export { PlayersTool } from "./Players";
export { SeatLinkButton, SeatLinkPage } from "./SeatLink";
export { WaitingRoom } from "./WaitingRoom";
