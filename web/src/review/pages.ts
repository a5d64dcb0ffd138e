import "./study.css";

export { ImportPage } from "./ImportPage";
export { RecordPage } from "./RecordPage";
export { ReplayPage } from "./ReplayPage";
export { ReviewPage } from "./ReviewPage";
