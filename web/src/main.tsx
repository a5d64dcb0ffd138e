import { render } from "preact";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { Router } from "./router";
import { applyAppearance } from "./ui/settings";

applyAppearance();
render(<Router routes={[]} />, document.getElementById("page") ?? document.body);
