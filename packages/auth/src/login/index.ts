export { type LoggedIn, type LoginOptions, logOut } from './account.ts';
export { type BrowserLogin, startBrowserLogin } from './browser.ts';
export { type DeviceLogin, startDeviceLogin } from './device.ts';
