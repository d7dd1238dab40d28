<?php
/**
 * Asks what is to become of the puzzles. A plug-in is no longer loaded when it is deleted, so it asks on deactivation.
 *
 * @package Jordle
 */

namespace Jordle;

defined( 'ABSPATH' ) || exit;

add_filter( 'plugin_action_links_' . plugin_basename( PLUGIN_FILE ), __NAMESPACE__ . '\ask_on_deactivation' );
add_action( 'admin_post_jordle_leave', __NAMESPACE__ . '\leave' );
// An answer holds for one deactivation only.
register_activation_hook( PLUGIN_FILE, fn() => delete_option( DELETE_OPTION ) );

function ask_on_deactivation( $links ) {
	if ( isset( $links['deactivate'] ) ) {
		$url                 = esc_url( admin_url( 'admin-post.php?action=jordle_leave' ) );
		$links['deactivate'] = preg_replace( '/href="[^"]*"/', "href=\"$url\"", $links['deactivate'] );
	}
	return $links;
}

function leave(): void {
	$plugin = plugin_basename( PLUGIN_FILE );
	if ( ! current_user_can( 'deactivate_plugin', $plugin ) ) {
		wp_die( esc_html__( 'You are not allowed to deactivate this plug-in.', 'jordle' ), 403 );
	}
	if ( ! isset( $_POST['puzzles'] ) ) {
		ask_about_puzzles();
	}
	check_admin_referer( 'jordle_leave' );
	if ( 'delete' === $_POST['puzzles'] ) {
		update_option( DELETE_OPTION, true, false );
	} else {
		delete_option( DELETE_OPTION );
	}
	$query = array(
		'action'   => 'deactivate',
		'plugin'   => rawurlencode( $plugin ),
		'_wpnonce' => wp_create_nonce( "deactivate-plugin_$plugin" ),
	);
	wp_safe_redirect( add_query_arg( $query, admin_url( 'plugins.php' ) ) );
	exit;
}

function ask_about_puzzles(): void {
	$title = __( 'Deactivate Jordle', 'jordle' );
	ob_start();
	?>
	<h1><?php echo esc_html( $title ); ?></h1>
	<form method="post">
		<?php wp_nonce_field( 'jordle_leave' ); ?>
		<p id="question"><?php esc_html_e( 'If you then delete the plug-in, what should happen to your puzzles?', 'jordle' ); ?></p>
		<p role="radiogroup" aria-labelledby="question">
			<label><input type="radio" name="puzzles" value="keep" checked> <?php esc_html_e( 'Keep them', 'jordle' ); ?></label><br>
			<label><input type="radio" name="puzzles" value="delete"> <?php esc_html_e( 'Delete them and their revisions for good', 'jordle' ); ?></label>
		</p>
		<p><button class="button"><?php echo esc_html( $title ); ?></button></p>
	</form>
	<?php
	$options = array(
		'response'  => 200,
		'back_link' => true,
	);
	wp_die( ob_get_clean(), esc_html( $title ), $options ); // phpcs:ignore WordPress.Security.EscapeOutput -- escaped above.
}
