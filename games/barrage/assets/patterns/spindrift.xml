<?xml version="1.0"?>
<!-- Spindrift: spray that is thrown up and falls. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">-70+$rand*140</direction><speed>0.8+$rand</speed><bullet label="pellet-cyan"><action>
        <accel><horizontal>0</horizontal><vertical>2.2</vertical><term>130</term></accel>
      </action></bullet></fire>
      <wait>6-4*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>110</wait>
      <fire><direction type="aim">0-(26)*(1+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>1+4*$rank</times><action>
        <fire><direction type="sequence">26</direction><speed>1.2</speed><bullet label="globe-blue"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
