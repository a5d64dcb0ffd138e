import { render } from "preact";
import "./ui/tokens.css";
import "./ui/felts.css";
import "./ui/base.css";
import "./ui/controls.css";
import { App } from "./pages/App";
import { applyAppearance } from "./ui/settings";

applyAppearance();
render(<App />, document.getElementById("page") ?? document.body);
