<?xml version="1.0"?>
<!-- Shots that turn after a ship, once. -->
<bulletml>
  <action label="top">
    <wait>30</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">100</direction><speed>1.4</speed><bullet label="dart-green"><action>
        <wait>20</wait>
        <changeDirection><direction type="aim">0</direction><term>24</term></changeDirection>
        <changeSpeed><speed>2.1</speed><term>40</term></changeSpeed>
      </action></bullet></fire>
      <fire><direction type="absolute">260</direction><speed>1.4</speed><bullet label="dart-green"><action>
        <wait>20</wait>
        <changeDirection><direction type="aim">0</direction><term>24</term></changeDirection>
        <changeSpeed><speed>2.1</speed><term>40</term></changeSpeed>
      </action></bullet></fire>
      <wait>90-52*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
