import "./send.js";
import "./pad.js";
