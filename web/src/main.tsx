import { render } from "preact";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { Router } from "./router";
import { ROUTES } from "./routes";
import { applyAppearance } from "./ui/settings";

applyAppearance();
render(<Router routes={ROUTES} />, document.getElementById("page") ?? document.body);
