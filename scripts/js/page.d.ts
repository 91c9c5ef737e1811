// What Flutter's loader and Flet's client add to the page, and what only some browsers have.
declare var _flutter: any, flet: object, jsConnect: Function, jsSend: Function, jsDisconnect: Function;
declare module "*/flutter.js";
interface Navigator { standalone?: boolean }
