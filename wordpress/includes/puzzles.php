<?php
/**
 * Puzzles as posts. They have no address, feed or REST route of their own.
 *
 * @package Jordle
 */

namespace Jordle;

defined( 'ABSPATH' ) || exit;

/** Each game's element. */
const TAGS = array(
	'jordle'        => 'jordle-game',
	'concentration' => 'concentration-board',
	'crossword'     => 'jordle-crossword',
	'word-search'   => 'jordle-word-search',
	'flashcards'    => 'jordle-flashcards',
);

add_action( 'init', __NAMESPACE__ . '\register_puzzles' );

function register_puzzles(): void {
	register_post_type(
		POST_TYPE,
		array(
			'labels'           => array(
				'name'               => __( 'Puzzles', 'jordle' ),
				'singular_name'      => __( 'Puzzle', 'jordle' ),
				'menu_name'          => 'Jordle',
				'all_items'          => __( 'Puzzles', 'jordle' ),
				'add_new'            => __( 'New puzzle', 'jordle' ),
				'add_new_item'       => __( 'New puzzle', 'jordle' ),
				'edit_item'          => __( 'Edit puzzle', 'jordle' ),
				'search_items'       => __( 'Search puzzles', 'jordle' ),
				'not_found'          => __( 'No puzzles found.', 'jordle' ),
				'not_found_in_trash' => __( 'No puzzles found.', 'jordle' ),
			),
			'public'           => false,
			'show_ui'          => true,
			'rewrite'          => false,
			'query_var'        => false,
			'menu_icon'        => 'dashicons-screenoptions',
			'supports'         => array( 'title', 'author', 'revisions' ),
			'capability_type'  => 'post',
			'map_meta_cap'     => true,
			'delete_with_user' => false,
		)
	);
}

function find_puzzle( $id ): ?\WP_Post {
	// Given 0, get_post would answer with the current post.
	$post = is_numeric( $id ) && (int) $id > 0 ? get_post( (int) $id ) : null;
	return $post && POST_TYPE === $post->post_type ? $post : null;
}

/** The JSON that a puzzle or a revision holds; empty until it is first saved. */
function stored_text( int $id ): string {
	return (string) get_metadata( 'post', $id, META_KEY, true );
}

/** Not update_post_meta, which would write a revision's to its parent. */
function store_text( int $id, string $text ): bool {
	return stored_text( $id ) === $text || update_metadata( 'post', $id, META_KEY, wp_slash( $text ) );
}

function game_names(): array {
	return array(
		'jordle'        => 'Jordle',
		'concentration' => __( 'Concentration', 'jordle' ),
		'crossword'     => __( 'Crossword', 'jordle' ),
		'word-search'   => __( 'Word search', 'jordle' ),
		'flashcards'    => __( 'Flashcards', 'jordle' ),
	);
}

function is_game( $name ): bool {
	return is_string( $name ) && isset( TAGS[ $name ] );
}

function is_day( $entry ): bool {
	return is_string( $entry->date ?? null )
		&& preg_match( '/^(\d{4})-(\d\d)-(\d\d)$/D', $entry->date, $parts )
		&& checkdate( (int) $parts[2], (int) $parts[3], (int) $parts[1] );
}

/** The stored form, if the text has all of it that PHP relies on. The games check the rest. */
function parse( string $text ): ?\stdClass {
	$kept = json_decode( $text );
	if ( 1 !== ( $kept->version ?? null ) || ! is_game( $kept->game ?? null ) ) {
		return null;
	}
	$games   = $kept->code->games ?? null;
	$rows    = $kept->list->rows ?? null;
	$entries = isset( $kept->schedule ) ? $kept->schedule->entries ?? null : array();
	$all     = fn( $items, $check ) => is_array( $items ) && array_filter( $items, $check ) === $items;
	$is_kept = is_string( $kept->list->name ?? null )
		&& $all( $games, 'is_object' )
		&& $all( $rows, 'is_object' )
		&& $all( $entries, __NAMESPACE__ . '\is_day' );
	return $is_kept ? $kept : null;
}

function is_published( \WP_Post $puzzle ): bool {
	return 'publish' === $puzzle->post_status && '' === $puzzle->post_password;
}

function site_today(): string {
	return current_datetime()->format( 'Y-m-d' );
}

/** The site's zone, under a name that a browser knows. WordPress also allows a plain offset from UTC. */
function browser_time_zone(): string {
	$zone = wp_timezone_string();
	if ( ! preg_match( '/^([+-])(\d\d):(\d\d)$/', $zone, $parts ) ) {
		return $zone;
	}
	if ( '00' === $parts[3] ) {
		// These names have the opposite sign.
		return sprintf( 'Etc/GMT%s%d', '+' === $parts[1] ? '-' : '+', $parts[2] );
	}
	// Older browsers take no offset, so a place that keeps it all year stands in where there is one.
	$places = array(
		'-09:30' => 'Pacific/Marquesas',
		'+03:30' => 'Asia/Tehran',
		'+04:30' => 'Asia/Kabul',
		'+05:30' => 'Asia/Kolkata',
		'+05:45' => 'Asia/Kathmandu',
		'+06:30' => 'Asia/Yangon',
		'+08:45' => 'Australia/Eucla',
		'+09:30' => 'Australia/Darwin',
	);
	return $places[ $zone ] ?? $zone;
}
