<?php
/**
 * Keeps the trial site from sending mail, and from asking any other host for anything.
 *
 * @package Jordle
 */

add_filter( 'pre_wp_mail', '__return_false' );
add_filter( 'pre_http_request', fn() => new WP_Error( 'offline', 'This site makes no requests.' ) );
add_filter( 'emoji_svg_url', '__return_false' );
remove_action( 'wp_head', 'print_emoji_detection_script', 7 );
add_action( 'admin_init', fn() => remove_action( 'admin_print_scripts', 'print_emoji_detection_script' ) );
