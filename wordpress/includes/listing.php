<?php
/**
 * The admin's list of puzzles.
 *
 * @package Jordle
 */

namespace Jordle;

defined( 'ABSPATH' ) || exit;

add_filter( 'post_row_actions', __NAMESPACE__ . '\drop_quick_edit', 10, 2 );
add_filter( 'manage_' . POST_TYPE . '_posts_columns', __NAMESPACE__ . '\add_columns' );
add_action( 'manage_' . POST_TYPE . '_posts_custom_column', __NAMESPACE__ . '\show_column', 10, 2 );

/** A puzzle's title follows its name in the maker. */
function drop_quick_edit( $actions, $post ) {
	if ( POST_TYPE === $post->post_type ) {
		unset( $actions['inline hide-if-no-js'] );
	}
	return $actions;
}

function add_columns( $columns ) {
	$ours = array(
		'jordle_game'      => __( 'Game', 'jordle' ),
		'jordle_last_day'  => __( 'Last day', 'jordle' ),
		'jordle_shortcode' => __( 'Shortcode', 'jordle' ),
	);
	// After the checkbox and the title.
	return array_slice( $columns, 0, 2 ) + $ours + $columns;
}

function show_last_day( ?\stdClass $schedule ): void {
	if ( empty( $schedule->entries ) || ! empty( $schedule->repeats ) ) {
		return;
	}
	$last = max( array_column( $schedule->entries, 'date' ) );
	echo esc_html( mysql2date( get_option( 'date_format' ), $last ) );
	if ( $last < site_today() ) {
		echo '<br><strong class="error-message">', esc_html__( 'Ran out', 'jordle' ), '</strong>';
	}
}

function show_column( $column, $id ): void {
	if ( 'jordle_shortcode' === $column ) {
		echo '<code dir="ltr">', esc_html( shortcode_of( $id ) ), '</code>';
	} elseif ( 'jordle_game' === $column ) {
		echo esc_html( game_names()[ parse( stored_text( $id ) )->game ?? '' ] ?? '' );
	} elseif ( 'jordle_last_day' === $column ) {
		show_last_day( parse( stored_text( $id ) )->schedule ?? null );
	}
}
