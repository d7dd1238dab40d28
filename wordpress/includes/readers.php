<?php
/**
 * The one way by which words reach a reader.
 *
 * @package Jordle
 */

namespace Jordle;

defined( 'ABSPATH' ) || exit;

// Not the REST API: page caches leave admin-ajax.php alone, and some sites close the API to visitors.
add_action( 'wp_ajax_jordle_puzzle', __NAMESPACE__ . '\send_code' );
add_action( 'wp_ajax_nopriv_jordle_puzzle', __NAMESPACE__ . '\send_code' );

function code_url( \WP_Post $puzzle ): string {
	return admin_url( "admin-ajax.php?action=jordle_puzzle&id=$puzzle->ID" );
}

/** A schedule's entries up to a date. */
function entries_through( \stdClass $schedule, string $today ): array {
	$entries = array_values( array_filter( $schedule->entries, fn( $entry ) => $entry->date <= $today ) );
	$wraps   = ! empty( $schedule->repeats ) && count( $entries ) === count( $schedule->entries );
	$undate  = fn( $entry ) => array_diff_key( (array) $entry, array( 'date' => true ) );
	return $wraps ? array_map( $undate, $entries ) : $entries;
}

/** Tells the game that its list was cut, and when to come back. The core's holdBack gives the same. */
function embargo( \stdClass $schedule, string $today ): array {
	$later   = array_filter( array_column( $schedule->entries, 'date' ), fn( $date ) => $date > $today );
	$embargo = array( 'through' => $today );
	if ( $later ) {
		$embargo['nextIn'] = date_diff( date_create( "$today UTC" ), date_create( min( $later ) . ' UTC' ) )->days;
	}
	return $embargo;
}

/** A puzzle code of version 1, with no day after the site's today. */
function code_for_readers( \stdClass $kept ): string {
	$fields = $kept->code;
	$daily  = array_column( $fields->games, null, 'game' )['jordle'] ?? new \stdClass();

	$daily->{'timeZone'} = browser_time_zone();
	if ( isset( $kept->schedule ) ) {
		$today          = site_today();
		$fields->words  = entries_through( $kept->schedule, $today );
		$daily->embargo = embargo( $kept->schedule, $today );
	}
	$packed = base64_encode( gzcompress( wp_json_encode( $fields, JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES ) ) );
	$body   = 'j1-' . rtrim( strtr( $packed, '+/', '-_' ), '=' );
	return $body . '-' . base_convert( hash( 'fnv1a32', $body ), 16, 36 );
}

/** What readers may have of a puzzle. Whoever may edit a draft can try it, and gets no later day either. */
function kept_if_readable( ?\WP_Post $puzzle ): ?\stdClass {
	$is_readable = $puzzle && 'trash' !== $puzzle->post_status
		&& ( is_published( $puzzle ) || current_user_can( 'edit_post', $puzzle->ID ) );
	return $is_readable ? parse( stored_text( $puzzle->ID ) ) : null;
}

function send_code(): void {
	$kept = kept_if_readable( find_puzzle( wp_unslash( $_GET['id'] ?? '' ) ) );
	status_header( $kept ? 200 : 404 );
	header( 'Cache-Control: no-store, private' );
	header( 'Content-Type: text/plain; charset=utf-8' );
	echo $kept ? esc_html( code_for_readers( $kept ) ) : '';
	exit;
}
