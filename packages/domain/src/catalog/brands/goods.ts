import { brand } from './brand';

export const COMPUTER_BRANDS = [
  brand(40100, 'Apple'),
  brand(40200, 'Dell'),
  brand(40300, 'HP'),
  brand(40400, 'Lenovo'),
  brand(40500, 'ASUS'),
  brand(40600, 'Acer'),
  brand(40700, 'MSI'),
  brand(40800, 'Microsoft'),
  brand(40900, 'Samsung'),
  brand(41000, 'Xiaomi'),
  brand(49900, 'Hãng khác'),
];

export const CAMERA_BRANDS = [
  brand(50100, 'Canon'),
  brand(50200, 'Sony'),
  brand(50300, 'Nikon'),
  brand(50400, 'Fujifilm'),
  brand(50500, 'Panasonic'),
  brand(50600, 'GoPro'),
  brand(50700, 'DJI'),
  brand(59900, 'Hãng khác'),
];

export const AUDIO_VIDEO_BRANDS = [
  brand(60100, 'Samsung'),
  brand(60200, 'Sony'),
  brand(60300, 'LG'),
  brand(60400, 'TCL'),
  brand(60500, 'Xiaomi'),
  brand(60600, 'JBL'),
  brand(60700, 'Marshall'),
  brand(60800, 'Bose'),
  brand(69900, 'Hãng khác'),
];

export const APPLIANCE_BRANDS = [
  brand(70100, 'Panasonic'),
  brand(70200, 'Toshiba'),
  brand(70300, 'Samsung'),
  brand(70400, 'LG'),
  brand(70500, 'Daikin'),
  brand(70600, 'Electrolux'),
  brand(70700, 'Sharp'),
  brand(70800, 'Aqua'),
  brand(70900, 'Hitachi'),
  brand(71000, 'Casper'),
  brand(71100, 'Midea'),
  brand(79900, 'Hãng khác'),
];

export const WATCH_BRANDS = [
  brand(80100, 'Casio'),
  brand(80200, 'Seiko'),
  brand(80300, 'Citizen'),
  brand(80400, 'Orient'),
  brand(80500, 'Tissot'),
  brand(80600, 'Longines'),
  brand(80700, 'Apple'),
  brand(80800, 'Garmin'),
  brand(89900, 'Hãng khác'),
];
