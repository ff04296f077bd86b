<?php

$specialPageAliases = [];

$specialPageAliases['en'] = [
	'TickscopeCheck' => [ 'CheckExamples', 'TickscopeCheck' ],
];
