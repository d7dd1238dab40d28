<?php
/**
 * Plugin Name:       Jordle
 * Description:       Word games for your readers: a daily word, crosswords, word searches, flashcards and pairs.
 * Version:           0.1.0
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       jordle
 * Domain Path:       /languages
 * Update URI:        false
 *
 * @package Jordle
 */

namespace Jordle;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;

require_once __DIR__ . '/includes/names.php';
require_once __DIR__ . '/includes/puzzles.php';
require_once __DIR__ . '/includes/revisions.php';
require_once __DIR__ . '/includes/readers.php';
require_once __DIR__ . '/includes/placing.php';
require_once __DIR__ . '/includes/block.php';
require_once __DIR__ . '/includes/saving.php';
require_once __DIR__ . '/includes/listing.php';
require_once __DIR__ . '/includes/editor.php';
require_once __DIR__ . '/includes/leaving.php';

add_action( 'init', __NAMESPACE__ . '\load_translations', 0 );
add_filter( 'load_textdomain_mofile', __NAMESPACE__ . '\fall_back_to_language', 10, 2 );

function load_translations(): void {
	load_plugin_textdomain( 'jordle', false, dirname( plugin_basename( PLUGIN_FILE ) ) . '/languages' );
}

/** One translation serves all of a language's regions: jordle-es.mo stands in for jordle-es_MX.mo. */
function fall_back_to_language( $file, $domain ) {
	$is_missing = 'jordle' === $domain && ! is_readable( $file );
	return $is_missing ? preg_replace( '/(jordle-[a-z]+)_\w+\.mo$/', '$1.mo', $file ) : $file;
}

/** The address of one of the plug-in's files. It changes with the file, so that no cache keeps an old one. */
function file_url( string $path ): string {
	return add_query_arg( 'ver', filemtime( __DIR__ . "/$path" ), plugins_url( $path, PLUGIN_FILE ) );
}

/** Gives a script its data, as a global of that name. */
function give_script( string $handle, string $name, array $data ): void {
	wp_add_inline_script( $handle, "var $name = " . wp_json_encode( $data, JSON_HEX_TAG ) . ';', 'before' );
}
